import { groupBy } from '@agentlint/engine';
import { counted, figure } from '@agentlint/syntax';
import { plain } from '../escape';
import type { Change, Reviewed, ReviewOptions } from './types';
import { addedBy, namesOf, NO_CHANGE, reachOf, signed, tokenGroups, totalsOf } from './words';

const HEADINGS = {
  widened: 'Widened: agents may do more, or less is checked',
  broken: 'Broken: instructions name what is gone',
  narrowed: 'Narrowed: agents may do less',
  changed: 'Changed: agents are told something else',
} as const;

/** Together they stay under the 65,536 characters of a comment on GitHub. */
const ROOM = { widened: 36_000, broken: 10_000, narrowed: 6000, changed: 6000 } as const;
const MOST_UNFOLDED = 5;
const MOST_JOINED = 12;
const MOST_TOKEN_ROWS = 10;
const LONGEST_PATH = 200;

/** In a code span nothing is markup, a link or a mention. It is fenced by more backticks than it holds. */
function code(text: string): string {
  const shown = plain(text) || ' ';
  const fence = '`'.repeat(Math.max(0, ...(shown.match(/`+/g) ?? []).map((run) => run.length)) + 1);
  return fence.length > 1 ? `${fence} ${shown} ${fence}` : `${fence}${shown}${fence}`;
}

const path = (text: string): string => code(text.length > LONGEST_PATH ? `…${text.slice(-LONGEST_PATH)}` : text);

/** Our own words, which lie around what the summary quotes. */
function wordsAround({ summary, quoted }: Change): string[] {
  let rest = summary;
  const words = quoted.map((text) => {
    const at = rest.indexOf(`'${text}'`);
    const before = rest.slice(0, at);
    rest = rest.slice(at + text.length + 2);
    return before;
  });
  return [...words, rest].map((text) => plain(text).replace(/[\\`*_[\]<>&|~@#$!]/g, '\\$&'));
}

/** Changes that differ only in the first thing that they quote share a sentence. */
function sentencesOf(changes: readonly Change[]): { text: string; count: number }[] {
  const alike = groupBy(changes, (change) => JSON.stringify([wordsAround(change), change.quoted.slice(1)]));
  return [...alike.values()].flatMap((all) => {
    const size = /^[\w ]+$/.test(wordsAround(all[0] as Change).join('')) ? MOST_JOINED : 1;
    return Array.from({ length: Math.ceil(all.length / size) }, (_, at) => {
      const same = all.slice(at * size, (at + 1) * size);
      const [opening = '', ...words] = wordsAround(same[0] as Change);
      const quotes = [
        same.map(({ quoted }) => code(quoted[0] ?? '')).join(', '),
        ...(same[0] as Change).quoted.slice(1).map(code),
      ];
      return { text: opening + words.map((after, index) => quotes[index] + after).join(''), count: same.length };
    });
  });
}

function listOf(changes: readonly Change[], room: number, options: ReviewOptions): string {
  let [list, shown] = ['', 0];
  for (const same of groupBy(changes, (change) => `${change.file}\0${reachOf(change, options)}`).values()) {
    const first = same[0] as Change;
    const sentences = sentencesOf(same);
    const [file, reach] = [path(first.file), `· _${reachOf(first, options)}_`];
    for (const [at, { text, count }] of sentences.entries()) {
      const heading = at === 0 ? `- ${file} ${reach}\n` : '';
      const item = sentences.length === 1 ? `- ${file} ${text} ${reach}\n` : `${heading}  - ${text}\n`;
      if (list.length + item.length > room)
        return `${list}- **and ${figure(changes.length - shown)} more**, which \`agentlint diff\` lists\n`;
      list += item;
      shown += count;
    }
  }
  return list;
}

function tokenTable({ tokens }: Reviewed, options: ReviewOptions): string[] {
  const groups = tokenGroups(tokens);
  const rows = groups.slice(0, MOST_TOKEN_ROWS).map((group) => {
    const { platforms, directory, before, after, others } = group;
    // A bar ends a cell even inside a code span, and a backslash before it would undo its escape.
    const folder = directory === '.' ? 'the root' : path(directory.replace(/[|\\]/g, '\uFFFD'));
    const where = folder + (others > 0 ? ` and ${counted(others, 'more folder')}` : '');
    return `| ${namesOf(platforms, options)} | ${where} | ${figure(before)} | ${figure(after)} | **${signed(addedBy(group))}** |\n`;
  });
  if (rows.length === 0) return [];
  const more =
    groups.length > rows.length ? `\n${counted(groups.length - rows.length, 'smaller change')} left out.\n` : '';
  const head = '| Tool | Started in | Before | After | Change |\n| --- | --- | --: | --: | --: |\n';
  return [`#### Tokens of instructions in every prompt\n\n${head}${rows.join('')}${more}`];
}

/** For a pull request's comment or a job's summary. Nothing that widens or breaks is folded away. */
export function reviewAsMarkdown(report: Reviewed, options: ReviewOptions): string {
  const totals = totalsOf(report);
  if (!totals) return `### agentlint\n\n${NO_CHANGE}\n`;
  const sections = [...groupBy(report.changes, ({ effect }) => effect)].map(([effect, changes]) => {
    const list = listOf(changes, ROOM[effect], options);
    const isFolded = (effect === 'narrowed' || effect === 'changed') && changes.length > MOST_UNFOLDED;
    if (!isFolded) return `#### ${HEADINGS[effect]}\n\n${list}`;
    return `<details><summary><b>${HEADINGS[effect]}</b> (${figure(changes.length)})</summary>\n\n${list}\n</details>\n`;
  });
  const footer = `<sub>Compared with ${report.base.slice(0, 7)}.</sub>\n`;
  return [`### agentlint: ${totals}\n`, ...sections, ...tokenTable(report, options), footer].join('\n');
}
