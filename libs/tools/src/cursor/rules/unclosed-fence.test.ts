import { testerFor } from '@agentlint/testing';
import { expect, it } from 'vitest';
import rule from './unclosed-fence';

const found = (text, preset = 'strict') => testerFor(rule).findings({ files: { '.cursorrules': text } }, { preset });

it.each(['\n', '\r\n'])('reports an open header under strict alone, with line ends %j', async (end) => {
  const text = ['---', 'description: Style', '', 'Be brief.', ''].join(end);
  expect(await found(text)).toMatchObject([{ severity: 'error', line: 1 }]);
  expect(await found(text, 'recommended')).toEqual([]);
});

it('takes a horizontal rule at the top', async () => {
  expect(await found('---\n\n# Style\n\nBe brief.\n')).toEqual([]);
});
