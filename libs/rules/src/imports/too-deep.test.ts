import { testerFor } from '@agentlint/testing';
import { expect, it } from 'vitest';
import rule from './too-deep';

const tester = testerFor(rule);
const FIVE = { '1.md': '@2.md\n', '2.md': '@3.md\n', '3.md': '@4.md\n', '4.md': '@5.md\n', '5.md': 'A.\n' };
it('marks the import that starts the chain', async () => {
  expect(await tester.marked({ files: { ...FIVE, 'CLAUDE.md': '# A\n@1.md\n' } })).toEqual(['@1.md']);
});
it("accepts Gemini's fifth level, and a file that also loads by a shorter way", () =>
  tester.run({
    valid: [
      {
        files: {
          ...FIVE,
          'GEMINI.md': '@./1.md\n',
          ...Object.fromEntries([1, 2, 3, 4].map((at) => [`${at}.md`, `@./${at + 1}.md\n`])),
        },
      },
      { files: { ...FIVE, 'CLAUDE.md': '@1.md\n@5.md\n' } },
    ],
  }));
