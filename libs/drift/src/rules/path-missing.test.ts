import { expect, it } from 'vitest';
import { testerFor } from '@agentlint/testing';
import rule from './path-missing';

const tester = testerFor(rule);
const TREE = {
  'src/cart.ts': '',
  'scripts/seed.sh': '',
  'tools/lint.mjs': '',
  'apps/web/package.json': {},
  'apps/web/src/page.ts': '',
  'apps/web/src/[id]/view.ts': '',
  '.gitignore': 'src/secret.ts\n',
};
const saying = (text, file = 'AGENTS.md', more = {}) => ({ files: { ...TREE, ...more, [file]: text } });
const fence = (source) => '```sh\n' + source + '\n```\n';

it.each([
  ['Prices are in `src/price.ts:12`.', 'src/price.ts'],
  ['| Folder |\n|---|\n| `src/price/` |', 'src/price/'],
  ['If it fails, read\n`src/price.ts`.', 'src/price.ts'],
  ['İf prices are in `src/price.ts` then stop.', 'src/price.ts'],
  ['Never guess. Prices are in `src/price.ts`.', 'src/price.ts'],
  ['Define new prices in `src/price.ts`.', 'src/price.ts'],
  ['See `apps/web/src/[id]/edit.ts`.', 'apps/web/src/[id]/edit.ts'],
  ['Run `./deploy.sh`.', './deploy.sh'],
  ['Run `./scripts/deploy.sh`.', './scripts/deploy.sh'],
  ['# A\n\n## Examples\n\n`src/a.ts`\n\n## Layout\n\n`src/price.ts`', 'src/price.ts'],
  [fence('A=1 npx tsx "scripts/load.ts" --all'), 'scripts/load.ts'],
  [fence('cd apps/web && node src/cart.ts'), 'src/cart.ts'],
  [fence('cd apps/admin && node src/price.ts'), 'apps/admin'],
  [fence('$ bash scripts/load.sh\nnode scripts/output.js'), 'scripts/load.sh'],
])('marks %j', async (text, marked) => {
  expect(await tester.marked(saying(text))).toEqual([marked]);
  expect(await tester.marked(saying(text.replaceAll('\n', '\r\n')))).toEqual([marked]);
});

it.each([
  'See `src/cart.ts`, `src/cart`, `src/page.ts` and `src/secret.ts`.',
  'Use `try/catch`, `origin/main`, `tools/list`, `price.ts`, `lib/price.ts` and `src/cart.Total`.',
  'See `src/<name>.ts`, `src/*.ts`, `src/my-file.ts`, `src/foo.ts`, `src/dist/a.js` and `/src/a.ts`.',
  'Name it well, e.g. `src/price.ts`.',
  'Do not touch it, or `src/price.ts`.',
  'Create `src/a.ts`, `src/b.ts` and `src/c.ts`.',
  'Save it as `src/plan.md`.\n\nThen read `src/plan.md`.',
  '`src/price.ts` was removed. `src/a.ts` is generated. Read `src/b.ts` if it exists.',
  'For example:\n\n- Prices in `src/price.ts`\n  - and `src/a.ts`',
  'Create these files:\n\n- `src/price.ts`',
  '| Old | New |\n|---|---|\n| `src/price.ts` | `src/cart.ts` |',
  '<example>\n\nSee `src/price.ts`.\n\n</example>',
  'It is `src/cart.js` or `src/cart.ts`.',
  '[`src/price.ts`](https://example.com)',
  '<!-- nx configuration start-->\n\n`src/price.ts`\n\n<!-- nx configuration end-->',
  fence('cat > scripts/load.sh <<END\nEND\nbash scripts/load.sh'),
  fence('git clone https://example.com/a.git\nnode scripts/load.js'),
  fence('(cd apps/web && node src/page.ts) && bash scripts/seed.sh'),
  fence('cd apps/web && node src/page.ts\nbash scripts/seed.sh'),
  fence('if true; then bash scripts/load.sh; fi'),
  '```text\nnode scripts/load.js\n```',
])('accepts %j', async (text) => {
  expect(await tester.messages(saying(text))).toEqual([]);
});

it('says where a file has moved', async () => {
  const tree = saying('Run `scripts/load.sh`.', 'AGENTS.md', { 'ops/scripts/load.sh': '' });
  expect(await tester.findings(tree)).toMatchObject([{ help: "Did you mean 'ops/scripts/load.sh'?" }]);
});

it("reads a Gemini command's prompt, and Markdown beside the commands", async () => {
  const text = 'See `src/price.ts`.';
  expect(await tester.marked(saying(`prompt = """\n\\t\n${text}\n"""\n`, '.gemini/commands/a.toml'))).toEqual([
    'src/price.ts',
  ]);
  expect(await tester.marked(saying(text, '.gemini/commands/rules.md'))).toEqual(['src/price.ts']);
});

it.each([
  ['AGENTS.md', { 'agentlint.json': { shipped: ['AGENTS.md'] } }],
  ['tools/generators/app/files/AGENTS.md', {}],
  ['plugins/a/CLAUDE.md', { 'plugins/a/.claude-plugin/plugin.json': { name: 'a' } }],
  ['.agents/skills/a/SKILL.md', { 'skills-lock.json': { skills: { a: {} } } }],
  ['GEMINI.md', { 'gemini-extension.json': {} }],
])('takes %s to speak of another repository', async (file, more) => {
  expect(await tester.messages(saying('See `src/price.ts`.', file, more))).toEqual([]);
});

it.each(['\n', '\r\n'])('finds a mention before and after a long stretch without any', async (lineEnd) => {
  const [mention, stretch] = [fence('echo a\n\nbash scripts/load.sh\n\necho b'), '\nPlain words.\n'.repeat(40)];
  for (const text of [mention + stretch, stretch + mention, stretch + mention + stretch]) {
    expect(await tester.marked(saying(text.replaceAll('\n', lineEnd)))).toEqual(['scripts/load.sh']);
  }
});

it.each(['.claude/commands/speckit/plan.md', '.claude/commands/opsx-apply.md', '.taskmaster/CLAUDE.md'])(
  'takes %s for part of an installed toolkit',
  async (file) => {
    expect(await tester.marked(saying('Read `src/price.ts`.', file))).toEqual([]);
  },
);

it('takes a list of files to check for as no claim', async () => {
  expect(await tester.marked(saying('First check for a word list:\n\n- `src/words.md`\n- `tools/words.md`\n'))).toEqual(
    [],
  );
});

it('knows a deep folder for a path, though its middle is gone', async () => {
  expect(await tester.marked(saying('See `apps/site/components/ui`.'))).toEqual(['apps/site/components/ui']);
});

it('takes a folder beside the root for another checkout', async () => {
  expect(await tester.marked(saying('See `../shop-docs/guide/intro.md`.', 'src/AGENTS.md'))).toEqual([]);
  expect(await tester.marked(saying('See `../tools/intro.md`.', 'src/AGENTS.md'))).toEqual(['../tools/intro.md']);
});
