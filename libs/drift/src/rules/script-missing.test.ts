import { expect, it } from 'vitest';
import { testerFor } from '@agentlint/testing';
import rule from './script-missing';

const tester = testerFor(rule);
const TREE = {
  'package.json': { scripts: { lint: '' }, devDependencies: { vitest: '4' } },
  'apps/web/package.json': { name: '@shop/web', scripts: { dev: '', 'e2e:ci': '' } },
};
const running = (source, file = 'AGENTS.md', more = {}) => ({
  files: { ...TREE, ...more, [file]: '```sh\n' + source + '\n```\n' },
});

it.each([
  ['npm run --silent check -- --fix', 'check'],
  ['npm test', 'test'],
  ['yarn db:reset', 'db:reset'],
  ['pnpm run dev', 'dev'],
  ['pnpm -r run check', 'check'],
  ['pnpm --filter=web run lint', 'lint'],
  ['npm run lint -w apps/web', 'lint'],
  ['yarn workspace @shop/web e2e:all', 'e2e:all'],
  ['pnpm -C apps/web run lint', 'lint'],
  ['cd apps/web\nnpm run lint', 'lint'],
  ['cd apps/web && pnpm -w run check', 'check'],
])('marks %j', async (source, marked) => {
  expect(await tester.marked(running(source))).toEqual([marked]);
});

it.each([
  'npm run check --if-present',
  'pnpm vitest; yarn build; yarn run vitest; bun run tsc; bun test',
  'pnpm -r run dev; npm run dev --workspaces; pnpm run dev --filter web',
  'pnpm --filter <package> run check; npm run <script>; npm run SCRIPT; pnpm --filter "@shop/*" run check',
  'npm --prefix apps/web run dev; yarn --cwd apps/web e2e:ci',
  'cd apps/web && npm run dev\nnpm run lint',
  'cd "$APP"\nnpm run check',
  'npm create vite\nnpm run check',
])('accepts %j', async (source) => {
  expect(await tester.messages(running(source))).toEqual([]);
});

it('looks in each package.json from the file upward', async () => {
  expect(await tester.marked(running('npm run dev; npm run lint; npm run check', 'apps/web/AGENTS.md'))).toEqual([
    'check',
  ]);
});

it.each([
  'In `apps/web`, run `npm run dev`.',
  '## Web\n\nRun `npm run dev`.',
  'Run `npm run dev` from the package folder.',
])('follows the prose to the package in %j', async (text) => {
  expect(await tester.messages({ files: { ...TREE, 'AGENTS.md': text } })).toEqual([]);
});

it('names the nearest script, or the package that has it', async () => {
  expect(await tester.findings(running('npm run lnit; npm run dev'))).toMatchObject([
    { message: "package.json has no script 'lnit', so npm cannot run it", help: "Did you mean 'lint'?" },
    { help: 'It is in apps/web/package.json. Say in which package to run it.' },
  ]);
});

it('is silent without a readable package.json', async () => {
  expect(await tester.messages({ files: { 'AGENTS.md': '`npm run check`' } })).toEqual([]);
  expect(await tester.messages(running('npm run check', 'AGENTS.md', { 'package.json': '{' }))).toEqual([]);
});

it.each([
  'Generate the types with `pnpm gen:types`.',
  'Add a migration: `pnpm gen:types`',
  'If the schema changes run `pnpm gen:types`.',
  'To create the client:\n\n- `pnpm gen:types`',
])('marks the command by which something is made in %j', async (text) => {
  expect(await tester.marked({ files: { ...TREE, 'AGENTS.md': text } })).toEqual(['gen:types']);
});

it.each(['Add `pnpm gen:types` to the scripts.', 'Avoid running `pnpm gen:types`.', 'Never run `pnpm gen:types`.'])(
  'accepts %j',
  async (text) => {
    expect(await tester.messages({ files: { ...TREE, 'AGENTS.md': text } })).toEqual([]);
  },
);

it('does not offer another script whose name only starts alike', async () => {
  expect(await tester.findings(running('cd apps/web && npm run e2e:all'))).toMatchObject([
    { help: 'Name a script that exists, or add this one.' },
  ]);
});

it.each([
  ['AGENTS.md', 'In CI, `playwright.config.ts` starts `npm run dev`.'],
  ['apps/web/AGENTS.md', '# Web\n\nThis file ships with the package.\n\nRun `npm run preview`.'],
])('is silent in %s on %j', async (file, text) => {
  expect(await tester.marked({ files: { ...TREE, [file]: text } })).toEqual([]);
});

it.each([
  ['docker compose exec web bash\nnpm test', []],
  ['ssh staging\nnpm test', []],
  ['docker compose up -d\nnpm test', ['test']],
])('follows %j into a shell that it opens', async (source, marked) => {
  expect(await tester.marked(running(source))).toEqual(marked);
});

it.each(['# Shop\n\n```sh\ncd apps/web/\n```\n\n## Tests\n\nRun `pnpm run dev`.\n', '# Apps\n\nRun `pnpm run dev`.\n'])(
  'takes %j to be about the package that has the script',
  async (text) => {
    expect(await tester.marked({ files: { ...TREE, 'AGENTS.md': text } })).toEqual([]);
  },
);
