import { certainName, type FileConfig, type Problem, type SourceFile } from '@agentlint/engine';
import { defineRule, kindOf, kindsWith, outcomeOf, type Toolbox } from '@agentlint/harness';
import { replaceInString } from '@agentlint/harness/checks/json-edits';
import { helpFor } from '@agentlint/harness/checks/mismatches';
import { withMatcher } from '@agentlint/harness/hooks/examples';
import {
  asksAboutInput,
  branchesIn,
  matcherDialectOf,
  matchesAll,
  readMatcher,
  type Alternative,
  type Doubt,
  type MatcherDialect,
  type Reading,
} from '@agentlint/harness/hooks/matchers';
import { clientOf, hooksOf } from '@agentlint/harness/hooks/view';
import { nearestName, quote, rangeInString, rangeOf, sameSpelling, stringAt, type StringNode } from '@agentlint/syntax';
import { claudeDocs } from '../citations';

/** What an event compares a matcher with. */
type Compared = 'tool' | readonly string[];

interface Matcher {
  readonly node: StringNode;
  readonly event: string;
  readonly dialect: MatcherDialect;
  readonly matches: Compared | undefined;
  readonly reading: Reading;
}

/** Names with something between or around them that no name holds. */
const LOOSE_NAMES = /^[\w*.-]*[ ,;][\w*. ,;-]*$/;

const allToolNames = ({ kinds }: Toolbox): string[] => [
  ...new Set(kinds.flatMap(({ hooks }) => hooks?.matchers?.toolNames ?? [])),
];

export default defineRule({
  id: 'hooks/dead-matcher',
  severity: 'warning',
  kinds: kindsWith('hooks'),
  description: 'A matcher, or a part of it, can never match what the event compares it with.',
  source: claudeDocs('hooks'),
  fixable: true,
  examples: { wrong: withMatcher('bash'), right: withMatcher('Bash') },
  check({ file, config, report }) {
    const { dialect, groups } = hooksOf(file);
    for (const { event, node: group } of groups) {
      const node = stringAt(group, 'matcher');
      const facts = dialect.events.get(event);
      if (!node || !facts || facts.matches === 'nothing' || facts.matches === 'file-names') continue;
      const reading = readMatcher(file, event, node.value);
      if (reading.type === 'all') continue;
      const matcher = { node, event, reading, matches: facts.matches, dialect: matcherDialectOf(file, event) };
      const whole = wholeProblem(file, matcher);
      for (const problem of whole ? [{ ...rangeOf(node), ...whole }] : nameProblems(file, config, matcher))
        report(problem);
    }
  },
});

function wholeProblem(file: SourceFile, matcher: Matcher): Omit<Problem, 'start' | 'end'> | undefined {
  const { node, event, dialect, matches, reading } = matcher;
  const [tool, written] = [clientOf(file), quote(node.value)];
  if (matchesAll(node.value) && (node.value !== '.*' || dialect.literal)) {
    return {
      message: `${tool} does not take ${written} for everything on ${event}, so the hook never fires`,
      help: 'Remove the matcher.',
    };
  }
  if (dialect.literal && !/^\s*\w+\s*$/.test(node.value)) {
    const message = `${tool} compares a matcher of ${event} as one word, so ${written} never fires`;
    return { message, help: 'Write one group for each value, or remove the matcher for all of them.' };
  }
  const invalid = `the matcher ${written} is not a valid regular expression${dialect.rust ? ' in Rust' : ''}`;
  const help =
    dialect.rust && node.value.includes('(?')
      ? 'List the names: look-around is not supported.'
      : "For 'any text', write '.*'.";
  const outcome = reading.type === 'invalid' ? outcomeOf(file, 'invalid-matcher', 'hook') : undefined;
  if (outcome) return { message: `${invalid}, so ${outcome.effect}`, help, severity: outcome.severity };
  if (matches === 'tool' && reading.type !== 'names' && describesInput(file, matcher)) {
    return {
      message: `${tool} compares a matcher with the tool's name alone, so ${written} does not select the calls it describes`,
      help: dialect.inputHelp ?? "Match the tool's name here, and look at its input in the script.",
    };
  }
  return reading.type === 'invalid' ? { message: `${invalid}, so the hook never fires`, help } : undefined;
}

function describesInput(file: SourceFile, { node, dialect: { toolNames, serverToolPrefix } }: Matcher): boolean {
  const tools = toolNames ?? kindOf(file).toolbox.derive(allToolNames);
  const branches = branchesIn(node.value).filter(({ text }) => !serverToolPrefix || !text.startsWith(serverToolPrefix));
  return node.value.includes('==') || branches.some(({ text }) => asksAboutInput(text, tools));
}

function nameProblems(file: SourceFile, config: FileConfig, matcher: Matcher): Problem[] {
  const { node, matches, reading } = matcher;
  if (matches === undefined || !('alternatives' in reading)) return [];
  const parts = reading.alternatives;
  const loose = parts.filter(({ text }) => LOOSE_NAMES.test(text));
  if (loose.length > 0) return [separatorProblem(file, node, parts, loose)];
  const written = new Set(parts.map(({ text }) => text));
  const doubts = parts.flatMap((part) => {
    const known = config.knows(matches === 'tool' ? 'tools' : 'values', part.text);
    const doubt = known ? undefined : doubtAbout(file, part.text, matches, matcher);
    return doubt ? [{ part, ...doubt }] : [];
  });
  const dead = doubts.length === parts.length;
  return doubts.flatMap(({ part, fact, help, meant, certain }): Problem[] => {
    // Beside the right name, a wrong one is there for another tool or release.
    if (meant !== undefined && written.has(meant)) return [];
    if (!dead && meant === undefined && !certain) return [];
    const fix = meant === undefined ? undefined : replaceInString(file, node, part, meant);
    const effect = parts.length === 1 ? 'the hook never fires' : 'this part of the matcher never matches';
    const range = rangeInString(file.text, node, part);
    return [
      { ...range, message: `${fact}, so ${effect}`, help, fix: fix && !certain ? { ...fix, only: 'manual' } : fix },
    ];
  });
}

function separatorProblem(
  file: SourceFile,
  node: StringNode,
  parts: readonly Alternative[],
  loose: readonly Alternative[],
): Problem {
  const whole = { start: 0, end: node.value.length };
  const meant = node.value.replace(/[ ,;|]+/g, '|').replace(/(?<=^|[(^])\||\|(?=$|[)$])/g, '');
  const effect = loose.length === parts.length ? 'the hook never fires' : 'this part of the matcher never matches';
  return {
    ...rangeOf(node),
    message: `${clientOf(file)} takes ${quote(loose[0]?.text ?? '')} for one name, so ${effect}`,
    help: `Put '|' and nothing else between the names: ${quote(meant)}.`,
    fix: replaceInString(file, node, whole, meant),
  };
}

function doubtAbout(
  file: SourceFile,
  name: string,
  matches: Compared,
  { dialect, reading }: Matcher,
): Doubt | undefined {
  if (!/^[\w-]+$/.test(name)) return undefined;
  const exact = reading.type === 'names' || dialect.anchored === true;
  if (matches !== 'tool') return doubtAboutValue(name, matches, exact);
  const { foreignTools = {} } = dialect;
  if (!Object.hasOwn(foreignTools, name)) return dialect.doubtAbout?.(name, exact);
  const meant = foreignTools[name];
  const fact = `${clientOf(file)} shows hooks no tool called ${quote(name)}`;
  if (meant === undefined) return { fact, help: 'Name one of its own tools.' };
  return { fact, help: `Write ${quote(meant)}.`, meant, certain: sameSpelling(name, [meant]) !== undefined };
}

function doubtAboutValue(name: string, known: readonly string[], exact: boolean): Doubt | undefined {
  if (known.some((one) => (exact ? one === name : one.includes(name)))) return undefined;
  const meant = certainName(name, known);
  const help = helpFor(nearestName(name, known), known, 'values');
  return { fact: `${quote(name)} is not a known value for this event`, help, meant, certain: meant !== undefined };
}
