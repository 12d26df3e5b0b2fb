import { SourceFile } from '@agentlint/engine';
import fc from 'fast-check';
import { expect, it } from 'vitest';
import { mentionsInProse } from './mentions';

const LINES = ['', '', '# Title', '# `a', '@AGENTS.md', '@docs/a.md.', '@a_b_', '*@a.md*', '`', '```', '<!--', '-->'];
const MORE_LINES = [
  '===',
  '|-|',
  '[a]: b',
  '- @a.md',
  '    @a.md',
  '> @a.md',
  'me@example.com',
  'Plain text. '.repeat(9),
];

function mentionsIn(text, frontmatter) {
  const kind = { id: 'claude-md', syntax: 'markdown', frontmatter, patterns: [] };
  return mentionsInProse(new SourceFile('CLAUDE.md', kind, '', { text, encoding: 'utf-8', bom: false, bytes: 0 }));
}

it('finds in the opening of a file what a parse of the whole finds', () => {
  expect(mentionsIn('# A\n\n@AGENTS.md\n\nText.\n')).toEqual([{ start: 5, end: 15, written: 'AGENTS.md' }]);
  const lines = fc.array(fc.constantFrom(...LINES, ...MORE_LINES), { maxLength: 8 });
  fc.assert(
    fc.property(lines, fc.constantFrom('\n', '\r\n'), (some, lineEnd) => {
      const text = some.join(lineEnd) + lineEnd;
      // A kind that may have frontmatter is always parsed whole.
      expect(mentionsIn(text)).toEqual(mentionsIn(text, 'strict'));
    }),
    { seed: 1, numRuns: 3000 },
  );
});
