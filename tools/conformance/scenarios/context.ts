import type { ExampleTree } from '@agentlint/api';
import type { ToolName } from '../observation';
import type { Scenario } from '../scenario';
import { not, textSent } from '../watch';

const STYLE = 'Keep changes small.';
const PAGE = `${STYLE}\n`;
const styleSent = textSent(STYLE);
const ownSent = textSent('Plan before you edit.');
const OWN = 'Plan before you edit.\n';
const SOURCE = { 'src/app.ts': 'export {};\n' };
const OLDER = ['2.0.77', '2.1.30', '2.1.112'];

const inVersions = <T>(versions: readonly string[], cost: T): Record<string, T> =>
  Object.fromEntries(versions.map((version) => [version, cost]));

const INSTRUCTIONS: Readonly<Record<ToolName, string>> = {
  claude: 'CLAUDE.md',
  codex: 'AGENTS.md',
  gemini: 'GEMINI.md',
  opencode: 'AGENTS.md',
  copilot: 'AGENTS.md',
  pi: 'AGENTS.md',
};

/** An instruction file with this line, for a team that uses the tool. */
const importing = (tool: ToolName, line: string, pages: readonly string[] = ['docs/style.md']): ExampleTree => ({
  files: {
    'agentlint.json': { platforms: [tool] },
    [INSTRUCTIONS[tool]]: `${OWN}\n${line}\n`,
    ...Object.fromEntries(pages.map((page) => [page, PAGE])),
  },
});

const ENTRY_LOST = { watch: { entry: styleSent, file: ownSent }, cost: 'entry-dropped' } as const;
const STAYS_OUT = { watch: { value: not(styleSent) }, cost: 'value-ignored' } as const;

function badImport(rule: string, tool: ToolName, variant: string | undefined, line: string, page?: string): Scenario {
  const wrong = importing(tool, line, page === undefined ? undefined : [page]);
  return { rule: `imports/${rule}`, tool, variant, wrong, right: importing(tool, '@docs/style.md'), ...ENTRY_LOST };
}

function chain(tool: ToolName, hops: number): ExampleTree {
  const links = Array.from({ length: hops - 1 }, (_, at) => [`step${at + 1}.md`, `@step${at + 2}.md\n`]);
  return { files: { ...importing(tool, '@step1.md', [`step${hops}.md`]).files, ...Object.fromEntries(links) } };
}

const tooDeep = (tool: ToolName, most: number): Scenario => ({
  rule: 'imports/too-deep',
  tool,
  wrong: chain(tool, most + 1),
  right: chain(tool, most),
  ...ENTRY_LOST,
});

const empty = (tool: ToolName, name: string): Scenario => ({
  rule: 'instructions/empty',
  tool,
  wrong: { files: { [name]: '\n' } },
  right: { files: { [name]: PAGE } },
  watch: { file: styleSent },
  cost: 'file-dropped',
});

const unseen = (
  tool: ToolName,
  variant: string,
  wrong: ExampleTree['files'],
  repair: ExampleTree['files'],
): Scenario => ({
  rule: 'context/unseen-instructions',
  tool,
  variant,
  wrong: { files: { 'AGENTS.md': PAGE, ...wrong } },
  right: { files: { 'AGENTS.md': PAGE, ...wrong, ...repair } },
  watch: { file: styleSent },
  cost: 'file-dropped',
});

const scopedTo = (pattern: string): ExampleTree => ({
  files: { '.claude/rules/style.md': `---\npaths: '${pattern}'\n---\n\n${PAGE}`, ...SOURCE },
});

const deadScope = (rule: string, variant: string, pattern: string, right = 'src/**'): Scenario => ({
  rule,
  tool: 'claude',
  variant,
  wrong: scopedTo(pattern),
  right: scopedTo(right),
  calls: [{ read: 'src/app.ts' }],
  watch: { file: styleSent },
  cost: 'file-dropped',
});

const excluding = (pattern: string): ExampleTree => ({
  files: { '.claude/settings.json': { claudeMdExcludes: [pattern] }, '.claude/rules/old/style.md': PAGE },
});

const deadExclude = (variant: string, pattern: string): Scenario => ({
  rule: 'context/dead-exclude',
  tool: 'claude',
  variant,
  wrong: excluding(pattern),
  right: excluding('**/rules/old/**'),
  ...STAYS_OUT,
});

const afterLines = (lines: number): ExampleTree => ({ files: { 'AGENTS.md': OWN.repeat(lines) + PAGE } });

export const scenarios: Scenario[] = [
  badImport('missing', 'claude', undefined, '@docs/styel.md'),
  badImport('missing', 'copilot', undefined, '@docs/styel.md'),
  tooDeep('claude', 4),
  tooDeep('gemini', 5),
  tooDeep('copilot', 8),
  {
    ...badImport('trailing-punctuation', 'claude', 'comma', 'Follow @docs/style.md, always.'),
    cost: 'none',
    versions: inVersions(OLDER, 'entry-dropped'),
  },
  badImport('trailing-punctuation', 'claude', 'dash', 'Follow @docs/style.md—always.'),
  badImport('trailing-punctuation', 'gemini', undefined, 'Follow @docs/style.md, always.'),
  badImport('unloadable', 'claude', 'glob', '@docs/*.md'),
  badImport('unloadable', 'claude', 'space', '@docs/style guide.md', 'docs/style guide.md'),
  {
    ...badImport('unloadable', 'claude', 'type', '@docs/style.mdx', 'docs/style.mdx'),
    versions: { '2.0.77': 'none', '2.1.30': 'entry-dropped' },
  },
  badImport('unrecognised', 'claude', 'backticks', 'Follow `@docs/style.md`'),
  badImport('unrecognised', 'claude', 'first letter', '@規約.md', '規約.md'),
  badImport('unrecognised', 'copilot', undefined, 'Follow `@docs/style.md`'),
  ...(['codex', 'pi'] as const).map((tool) => ({
    ...badImport('unsupported', tool, undefined, '@docs/style.md'),
    right: importing(tool, STYLE),
  })),

  ...(['claude', 'codex', 'opencode', 'copilot', 'pi'] as const).map((tool) => empty(tool, 'AGENTS.md')),
  empty('gemini', 'GEMINI.md'),
  {
    rule: 'instructions/too-large',
    tool: 'claude',
    wrong: { files: { 'CLAUDE.md': `${PAGE}\n${'word '.repeat(850_000)}\n` } },
    right: { files: { 'CLAUDE.md': PAGE } },
    watch: { file: styleSent },
    cost: 'file-dropped',
    versions: { '2.1.112': 'none' },
  },

  unseen('claude', 'beside CLAUDE.md', { 'CLAUDE.md': OWN }, { 'CLAUDE.md': '@AGENTS.md\n' }),
  {
    ...unseen('claude', 'alone', { '.claude/settings.json': {} }, { 'CLAUDE.md': '@AGENTS.md\n' }),
    cost: 'none',
    versions: inVersions(OLDER, 'file-dropped'),
  },
  unseen('codex', 'override', { 'AGENTS.override.md': OWN }, { 'AGENTS.override.md': `${OWN}\n${PAGE}` }),
  {
    rule: 'context/codex-limit',
    tool: 'codex',
    wrong: afterLines(1500),
    right: afterLines(1400),
    ...ENTRY_LOST,
    versions: { '0.150.0': 'entry-dropped' },
  },

  deadScope('scoped/dead-pattern', 'dot', './src/**'),
  deadScope('scoped/dead-pattern', 'backslash', 'src\\**'),
  deadScope('scoped/dead-pattern', 'brackets', 'src/*.+(ts|js)'),
  deadScope('drift/globs-match-nothing', 'other folder', 'lib/**', 'SRC/**'),
  { rule: 'scoped/import-always-loads', tool: 'claude', ...STAYS_OUT },
  { rule: 'scoped/never-applied', tool: 'copilot', ...STAYS_OUT },
  deadExclude('relative', '.claude/rules/old/**'),
  deadExclude('folder', '**/rules/old'),
];
