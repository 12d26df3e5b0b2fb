import { expect, it } from 'vitest';
import { openSession } from '@agentlint/api';
import { concerns } from '@agentlint/engine';
import { withTree } from '@agentlint/testing';

const files = {
  'nx.json': {},
  'package.json': {},
  'apps/web/AGENTS.md': 'See `libs/cart/src/total.ts`. Run `pnpm -F cart run check` and `nx build cart`.',
  'apps/web/.claude/rules/a.md': '---\npaths: ["**/*.ts"]\n---\n',
  'apps/web/src/a.ts': '',
  'apps/web/src/b.ts': '',
  'libs/cart/package.json': { name: 'cart', scripts: { check: '' } },
  'libs/cart/src/total.ts': '',
  'libs/cart/src/other.ts': '',
  'libs/tax/package.json': { name: 'tax' },
};

it('depends on what the instructions name, and on nothing beside it', async () => {
  const { footprint } = await withTree({ files }, (root) => {
    const session = openSession({ root, record: true, graph: 'pending' });
    return session.trace(session.discover().subjects);
  });
  const concerned = (paths) => paths.filter((path) => concerns(footprint, path));
  const named = ['libs/cart/src/total.ts', 'libs/cart/package.json', 'apps/web/src/a.ts'];
  expect(concerned(named)).toEqual(named);
  expect(concerned(['libs/cart/src/other.ts', 'libs/tax/package.json', 'apps/web/src/b.ts'])).toEqual([]);
  expect(footprint.taskQuestions).toEqual([{ project: 'cart', target: 'build' }]);
});

it('depends on what would change the verdict on a missing path, and on no other source file', async () => {
  const stale = { ...files, 'apps/web/AGENTS.md': 'Prices are in `lib/price-list.ts`. We use React 19.' };
  stale['apps/web/package.json'] = { dependencies: { react: '^19' } };
  const { footprint } = await withTree({ files: stale }, (root) => {
    const session = openSession({ root, record: true, graph: 'pending' });
    return session.trace(session.discover().subjects);
  });
  const concerned = (paths) => paths.filter((path) => concerns(footprint, path));
  const deciding = ['apps/web/lib/price-list.ts', 'libs/cart/src/price-list.ts', 'apps/web/package.json'];
  expect(concerned(deciding)).toEqual(deciding);
  expect(concerned(['libs/cart/src/other.ts', 'libs/tax/package.json', 'apps/web/src/b.ts'])).toEqual([]);
});
