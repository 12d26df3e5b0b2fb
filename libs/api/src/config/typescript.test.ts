import { createRequire } from 'node:module';
import { expect, it } from 'vitest';
import { lint, withTree, writeTree } from '../index';

const RULE = `import type { Rule } from 'agentlint';
import { word } from './words.js';
enum Level { Info = 'info' }
const name: string = import.meta.url.split('/').at(-1)!;
export const rules = [{ id: 'house/x', severity: Level.Info, kinds: ['agents-md'], description: 'x',
  check: ({ report }) => report({ start: 0, end: 1, message: [word, name, 'import.meta'].join(' ') }) }] satisfies Rule[];`;
const tree = (name, source = RULE) => ({
  files: {
    'package.json': { type: 'module' },
    'agentlint.json': { plugins: [`./tools/${name}`] },
    [`tools/${name}`]: source,
    'tools/words.ts': "export { word } from './deep';",
    'tools/deep/index.ts': "export const word = 'one' as string;",
    'AGENTS.md': '# A\n',
  },
});
const messages = async (cwd) =>
  (await lint({ cwd, select: ['house'], workers: 0 })).findings.map(({ message }) => message);

it.each(['rules.ts', 'rules.mts', 'rules.cts'])('runs %s, and again after an edit to what it imports', (name) =>
  withTree(tree(name), async (cwd) => {
    const hooks = { ...createRequire(cwd).extensions };
    expect(await messages(cwd)).toEqual([`one ${name} import.meta`]);
    writeTree(cwd, { files: { 'tools/deep/index.ts': "export const word: string = 'two';" } });
    expect(await messages(cwd)).toEqual([`two ${name} import.meta`]);
    expect({ ...createRequire(cwd).extensions }).toEqual(hooks);
  }),
);

it('names the file and line of a syntax error', () =>
  withTree(tree('rules.ts', '\nconst a: = 1;'), async (cwd) => {
    expect((await lint({ cwd })).failures).toMatchObject([
      { message: expect.stringMatching(/ tools\/rules\.ts.*\(2:/) },
    ]);
  }));
