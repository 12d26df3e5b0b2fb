import { testerFor } from '@agentlint/testing';
import { expect, it } from 'vitest';
import { importing } from './examples';
import rule from './accidental';

const tester = testerFor(rule);
const gemini = (text) => importing('GEMINI.md', text);
it('puts a word in prose between backticks', async () => {
  expect(await tester.marked(gemini('Ask @oncall about @shop/ui.'))).toEqual(['@oncall', '@shop/ui.']);
  expect(await tester.fixed(gemini('Ask @oncall about @shop/ui.'))).toEqual({
    'GEMINI.md': '# Shop\n\nAsk `@oncall` about `@shop/ui`.\n',
  });
});
it('knows that tildes give no protection, and leaves such code unchanged', async () => {
  expect(await tester.findings(gemini('~~~\n@cache\n~~~'))).toMatchObject([{ line: 4, fixable: false }]);
});
it('accepts backticks, addresses and real imports', () =>
  tester.run({ valid: [gemini('```\n@cache\n```\n\n`npx @shop/ui` a@b.org @docs/style.md')] }));

it('is a warning only where a file was meant to be loaded', async () => {
  expect(await tester.findings(gemini('Ask @oncall.'))).toMatchObject([{ severity: 'info' }]);
  expect(await tester.findings(gemini('@import docs/style.md'))).toMatchObject([{ severity: 'warning' }]);
});
