import { expect, it } from 'vitest';
import { testerFor } from '@agentlint/testing';
import otherRepository from './other-repository';
import pathMissing from './path-missing';

const tester = testerFor(pathMissing);
const TREE = {
  'api/main.go': '',
  'web/app.ts': '',
  'docs/guide.md': '',
  'docs/ops/runbook.md': '',
  'tools/load-data.sh': '',
  'src/core/rate-limit.ts': '',
  'src/orders/index.ts': '',
  'src/schemas/orders.ts': '',
  'packages/kit/package.json': { name: 'web' },
};
const saying = (text, file = 'AGENTS.md', more = {}) => ({ files: { ...TREE, ...more, [file]: text } });
const list = (...paths) => paths.map((path) => `- \`${path}\` - a part\n`).join('');

it.each([
  [list('api/', 'web/', 'mobile/'), 'mobile/'],
  ['| Folder | Holds |\n|---|---|\n| **`api/`** | a |\n| `mobile/` | b |\n| `web/` | c |', 'mobile/'],
  [list('api/main.go', 'web/app.ts', 'sdk/go/client.go'), 'sdk/go/client.go'],
  ['Never edit these:\n\n' + list('api/main.go', 'web/app.ts', 'web/old.ts'), 'web/old.ts'],
  ['Follow `docs/team/style.md`.', 'docs/team/style.md'],
  ['Run `scripts/seed.sh` first.', 'scripts/seed.sh'],
  ['Limits are in `lib/rate-limit.ts`.', 'lib/rate-limit.ts'],
  ['Add each new limit to `src/rate-limit.ts`.', 'src/rate-limit.ts'],
  ['Do not edit `src/rate-limit.ts` by hand.', 'src/rate-limit.ts'],
  ['Generate the client with `tools/client.sh`.', 'tools/client.sh'],
  ['Do this:\n    - Name it (skip this if there is none)\n    - Open `docs/names.md`', 'docs/names.md'],
  ['The helpers (e.g. for dates) are in `web/helpers.ts`.', 'web/helpers.ts'],
])('marks %j', async (text, marked) => {
  expect(await tester.marked(saying(text))).toEqual([marked]);
  expect(await tester.marked(saying(text.replaceAll('\n', '\r\n')))).toEqual([marked]);
});

it.each([
  list('feat/', 'fix/', 'docs/'),
  list('api/', 'web/', 'orders/'),
  'We have `api/`, `web/` and one day `mobile/`.',
  'The parser is `pkg/parse/lexer.go`.',
  'Add each new limit to `src/limits.ts`.',
  'Create `src/billing/rate-limit.ts`.',
  'Do not use `src/rate-limit.ts`, but `src/core/rate-limit.ts`.',
  'For example:\n    - `docs/a.md`\n    - `docs/b.md`',
  '`web/big.ts` was too long. It was split from `web/all.ts`. The former `web/old.ts` is three files.',
  'Read these from `acme/handbook`.\n\n' + list('docs/hiring.md', 'docs/travel.md'),
  'The handbook repository is theirs. In the handbook repo, see `docs/hiring.md`.',
  'See `api/main.go`, and `docs/hiring.md` in that repo.',
  'Import `web/client`. Call `api/store.Cache.getOne`.',
  'See `web/example.ts`, `web/PAGE_NAME/page.tsx` and `docs/[topic]/faq/`.',
  'Each plugin has a `docs/about.md`.',
])('accepts %j', async (text) => {
  expect(await tester.messages(saying(text))).toEqual([]);
});

it('needs part of a path to be there in a command, which may have been copied', async () => {
  const text = 'Run `scripts/seed.sh`. Load `docs/team/style.md`.';
  expect(await tester.marked(saying(text, '.claude/commands/go.md'))).toEqual(['docs/team/style.md']);
});

it.each([
  ['docs/runbook.md', 'docs/ops/runbook.md'],
  ['scripts/load-data.sh', 'tools/load-data.sh'],
  ['src/orders.ts', 'src/orders'],
  ['web/app.js', 'web/app.ts'],
  ['docs/giude.md', 'docs/guide.md'],
  ['docs/grids.md', undefined],
  ['web/index.ts', undefined],
])('for %s suggests %s', async (path, meant) => {
  const help = meant ? `Did you mean '${meant}'?` : 'Name its new place, or remove the mention.';
  expect(await tester.findings(saying(`See \`${path}\`.`))).toMatchObject([{ help }]);
});

it('suggests neither of two files of the same name', async () => {
  const tree = saying('See `docs/runbook.md`.', 'AGENTS.md', { 'api/runbook.md': '' });
  expect(await tester.findings(tree)).toMatchObject([{ help: 'Name its new place, or remove the mention.' }]);
});

it('gives one info for a file whose paths are mostly missing, and still warns of one that has moved', async () => {
  const dead = ['a1', 'a2', 'a3', 'a4', 'a5', 'a6'].map((name) => `docs/${name}.md`);
  const foreign = saying(list(...dead, 'src/rate-limit.ts', 'docs/guide.md'));
  expect(await tester.marked(foreign)).toEqual(['src/rate-limit.ts']);
  expect(await testerFor(otherRepository).messages(foreign)).toEqual([
    "7 of this file's 8 paths do not exist, such as 'docs/a1.md', so it seems to be about another repository",
  ]);
  const own = saying(list(...dead, 'api/main.go', 'web/app.ts', 'docs/guide.md'));
  expect(await tester.marked(own)).toEqual(dead);
  expect(await testerFor(otherRepository).messages(own)).toEqual([]);
});

it.each([
  'Keys: `tools/keys.sh status` (in acme-tools repo)',
  'The package exports `./internals.js`.',
  '# Shop\n\n## Ideas\n\n- `web/cart.ts` holds the cart',
])('passes over %j', async (text) => expect(await tester.marked(saying(text))).toEqual([]));

it.each([
  ['예를 들어 `web/cart.ts` 같은 파일을 만든다.', []],
  ['Crea el archivo `web/cart.ts` para los pedidos.', []],
  ['제한은 `src/rate-limit.ts` 파일에 있다.', ['src/rate-limit.ts']],
  ['- `web/cart.ts`: 장바구니 화면', ['web/cart.ts']],
  ['```sh\nnode tools/seed.js\n```\n\n먼저 실행한다.', ['tools/seed.js']],
])('goes by form and tree in another language: %j', async (text, marked) => {
  expect(await tester.marked(saying(text))).toEqual(marked);
});

it('does not take what describes an entry for another entry', async () => {
  expect(await tester.marked(saying(list('api/', 'web/') + '- `docs/guide.md` - `tips/` explained'))).toEqual([]);
});

it.each([
  ['See `notes/snapshots.md`.', 'info'],
  ['```sh\nbun ./index.ts\n```', 'info'],
  ['Routes are in `api/main.go`, and stores in `web/feature/store.ts`.', 'info'],
  ['Workers read `shop/docs/ops/runbook.md`.', 'info'],
  ['Decisions go in `docs/decisions/`.', 'info'],
  ['| Kind | Place |\n|---|---|\n| Decision | `docs/decisions/` |', 'info'],
  ['| Place | Kind |\n|---|---|\n| `docs/decisions/` | Decision |', 'warning'],
  ['Stores are in `web/store.ts`.', 'warning'],
  ['See `docs/team/style.md`.', 'warning'],
  ['Run `scripts/seed.sh` first.', 'warning'],
])('rates %j as %s', async (text, severity) => {
  expect(await tester.findings(saying(text))).toMatchObject([{ severity }]);
});

it('passes over what a sentence says was deleted', async () => {
  expect(await tester.marked(saying('Legacy `web/a.ts` + `web/b.ts` went. `web/c.ts` deleted in May.'))).toEqual([]);
});

it.each([
  ['adapter.ts', 'kits/web/src', false],
  ['adapter.ts', 'kits/core/lib', true],
  ['mail-adapter.ts', 'kits/web/src', true],
])('takes %s in %s for what was meant: %s', async (name, folder, isMeant) => {
  const others = { 'kits/core/src/cart.ts': '', [`${folder}/${name}`]: '' };
  const help = isMeant ? `Did you mean '${folder}/${name}'?` : 'Name its new place, or remove the mention.';
  expect(await tester.findings(saying(`See \`kits/core/src/${name}\`.`, 'AGENTS.md', others))).toMatchObject([
    { help },
  ]);
});
