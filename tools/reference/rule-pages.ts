import { filesCheckedBy } from '@agentlint/api';
import { areaOf, type ExampleTree, type RuleInfo } from '@agentlint/engine';
import type { Evidence } from './evidence';

const NOTICE = '<!-- Generated from the rules by `npm run generate`. -->';
const LONGEST_EXAMPLE_LINES = 30;
const LONGEST_EXAMPLE_LINE = 200;
const MOST_UNFOLDED_GROUPS = 4;
const LANGUAGES: Readonly<Record<string, string>> = {
  md: 'markdown',
  mdc: 'markdown',
  json: 'json',
  jsonc: 'json',
  toml: 'toml',
  sh: 'sh',
  py: 'python',
};

/** The index and one page an area, by file name. */
export function rulePages(rules: readonly RuleInfo[], evidence: Evidence): Record<string, string> {
  const areas = [...new Set(rules.map(areaOf))];
  const inArea = (area: string): RuleInfo[] => rules.filter((rule) => areaOf(rule) === area);
  const index = [
    NOTICE,
    '# Rules',
    `There are ${rules.length} rules in ${areas.length} areas. Each links to a wrong and a right example, which are run as tests. \`agentlint explain RULE\` prints the same in a terminal. The severity is that of the recommended preset, and you can [change it](../configuration.md#rules).`,
    areas.map((area) => `[${area}](#${area})`).join(' · '),
    ...areas.flatMap((area) => [`## ${area}`, indexTable(area, inArea(area))]),
  ];
  return Object.fromEntries([
    ['README.md', index.join('\n\n')],
    ...areas.map((area) => [`${area}.md`, areaPage(area, inArea(area), evidence)]),
  ]);
}

const anchorOf = (rule: RuleInfo): string => rule.id.replace('/', '');
const code = (text: string): string => `\`${text}\``;

/** Descriptions are plain text, in which a name may look like markup. */
const prose = (text: string): string =>
  text.replace(/`[^`]*`|[<*_|[]/g, (match) => (match.length > 1 ? match : `\\${match}`));

function indexTable(area: string, rules: readonly RuleInfo[]): string {
  const rows = rules.map(
    (rule) =>
      `| [${rule.id}](${area}.md#${anchorOf(rule)})${rule.alias ? ` (${rule.alias})` : ''} | ${rule.severity} | ${cell(prose(rule.description))} |`,
  );
  return ['| Rule | Severity | Finds |', '|---|---|---|', ...rows].join('\n');
}

/** A bar ends a cell even inside code. */
const cell = (text: string): string => text.replace(/(?<!\\)\|/g, '\\|');

/** A list item with the paths that the rule checks. A long list is folded. */
function filesItem(rule: RuleInfo): string {
  const groups = filesCheckedBy(rule);
  if (groups === 'all') return '- Files: every file that is linted';
  const items = groups.map(
    ({ owner, patterns, others }) => `  - ${owner}: ${[...patterns.map(code), ...others].join(', ')}`,
  );
  if (items.length <= MOST_UNFOLDED_GROUPS) return ['- Files:', ...items].join('\n');
  return ['- <details><summary>Files</summary>', '', ...items, '', '  </details>'].join('\n');
}

function areaPage(area: string, rules: readonly RuleInfo[], evidence: Evidence): string {
  const rows = rules.map(
    (rule) =>
      `| [${rule.id}](#${anchorOf(rule)}) | ${rule.severity} | ${rule.strict ?? rule.severity} | ${rule.fixable ? 'yes' : ''} |`,
  );
  const table = ['| Rule | Recommended | Strict | Fix |', '|---|---|---|---|', ...rows].join('\n');
  return [NOTICE, `# Rules: ${area}`, table, ...rules.flatMap((rule) => section(rule, evidence[rule.id]))].join('\n\n');
}

function section(rule: RuleInfo, evidence: readonly string[] = []): string[] {
  const { id, alias, description, source, options = {}, examples } = rule;
  const cited = source && (source.url ? `[${prose(source.title)}](${source.url})` : prose(source.title));
  const facts = [
    alias && `- Alias: ${code(alias)}`,
    cited && `- Source: ${cited}${source.checked ? `, checked ${source.checked}` : ''}`,
    ...evidence.map((sentence) => `- ${prose(sentence)}`),
    ...Object.entries(options).map(
      ([name, option]) =>
        `- Option ${code(name)} (default ${code(JSON.stringify(option.default))}): ${prose(option.description)}`,
    ),
    filesItem(rule),
  ];
  const shown = examples
    ? ['Wrong:', ...treeText(examples.wrong), 'Right:', ...changesText(examples.wrong, examples.right)]
    : [];
  return [`## ${id}`, prose(description), facts.filter(Boolean).join('\n'), ...shown];
}

function treeText({ files, executable = [], symlinks = {} }: ExampleTree): string[] {
  return [
    ...Object.entries(files).map(([path, content]) => fileText(path, content, executable.includes(path))),
    ...Object.entries(symlinks).map(([link, target]) => `${code(link)} is a symbolic link to ${code(target)}.`),
  ];
}

/** The right example is mostly the wrong one again, so only what differs is shown. */
function changesText(wrong: ExampleTree, right: ExampleTree): string[] {
  const state = (tree: ExampleTree, path: string): string =>
    JSON.stringify([tree.files[path], tree.executable?.includes(path) ?? false]);
  const files = Object.fromEntries(
    Object.entries(right.files).filter(([path]) => state(wrong, path) !== state(right, path)),
  );
  const removed = Object.keys({ ...wrong.files, ...wrong.symlinks }).filter(
    (path) => !(path in { ...right.files, ...right.symlinks }),
  );
  return [
    ...treeText({ ...right, files }),
    ...(removed.length > 0 ? [`Without ${removed.map(code).join(', ')}.`] : []),
  ];
}

function fileText(path: string, content: string | object, executable: boolean): string {
  if (Buffer.isBuffer(content))
    return `${code(path)} holds the bytes ${code(content.toString('hex').replace(/..\B/g, '$& '))}.`;
  const text = typeof content === 'string' ? content : JSON.stringify(content, null, 2);
  const title = `${code(path)}${executable ? ' (executable)' : ''}`;
  if (text.trim() === '') return `${title} is empty.`;
  const lines = text.replace(/\n$/, '').split('\n');
  const kept =
    lines.length > LONGEST_EXAMPLE_LINES && typeof content === 'string'
      ? [...lines.slice(0, 4), `… (${lines.length} lines in all)`]
      : lines;
  const body = kept.map((line) =>
    visible(
      line.length > LONGEST_EXAMPLE_LINE
        ? `${line.slice(0, LONGEST_EXAMPLE_LINE / 2)}… (${line.length} characters)`
        : line,
    ),
  );
  const fence = '`'.repeat(Math.max(2, ...(text.match(/`+/g) ?? []).map((run) => run.length)) + 1);
  return `${title}\n\n${fence}${LANGUAGES[path.split('.').at(-1) ?? ''] ?? 'text'}\n${body.join('\n')}\n${fence}`;
}

/** Shows what cannot be seen, and keeps a sample conflict marker from being taken for a real one. */
function visible(line: string): string {
  const named = line.replace(
    /(?!\t)[\p{Cc}\p{Cf}]/gu,
    (character) => `<U+${(character.codePointAt(0) ?? 0).toString(16).toUpperCase().padStart(4, '0')}>`,
  );
  return /^([<=>])\1{6}/.test(named) ? ` ${named}` : named;
}
