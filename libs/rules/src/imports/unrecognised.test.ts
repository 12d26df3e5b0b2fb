import { testerFor } from '@agentlint/testing';
import { expect, it } from 'vitest';
import { importing } from './examples';
import rule from './unrecognised';

const tester = testerFor(rule);
const claude = (text) => importing('CLAUDE.md', text);
it('marks an import that is wrapped', async () => {
  expect(await tester.marked(claude('- `@docs/style.md`\n- Style (@docs/style.md)'))).toEqual([
    '`@docs/style.md`',
    '(@docs/style.md)',
  ]);
});
it('accepts talk of imports, packages, examples and a file that loads anyway', () =>
  tester.run({
    valid: [
      'To import it, add `@docs/style.md`.',
      'Use `@shop/chart.js`.',
      '```\n"@docs/style.md"\n```',
      '@docs/style.md\n\nObey `@docs/style.md`.',
    ].map(claude),
  }));

it('reports a path after a keyword', async () => {
  expect(await tester.marked(claude('@import docs/style.md'))).toEqual(['@import docs/style.md']);
  expect(await tester.marked(claude('```css\n@import docs/style.md\n```'))).toEqual([]);
});
it('finds a path whose first character the tool does not take', async () => {
  const tree = (name, line) => ({ files: { [name]: `${line}\n`, '規約.md': 'A.\n', '_style.md': 'B.\n' } });
  expect(await tester.findings(tree('CLAUDE.md', '@規約.md @_style.md'))).toMatchObject([
    { help: "Write '@./規約.md'." },
  ]);
  expect(await tester.marked(tree('GEMINI.md', '@./規約.md @_style.md'))).toEqual(['@_style.md']);
});
