import { testerFor } from '@agentlint/testing';
import { expect, it } from 'vitest';
import { importing } from './examples';
import rule from './trailing-punctuation';

const tester = testerFor(rule);

it('marks the import and frees it from the punctuation', async () => {
  for (const name of ['CLAUDE.md', 'GEMINI.md']) {
    const { files } = importing(name, 'Be brief (see @docs/style.md).');
    const tree = { files: { ...files, 'agentlint.json': { toolVersions: { claude: '2.1.112' } } } };
    expect(await tester.marked(tree)).toEqual(['@docs/style.md).']);
    expect(await tester.fixed(tree)).toEqual({ [name]: '# Shop\n\nBe brief (see @docs/style.md ).\n' });
  }
});
it.each(['"', '。', "'s", '—always', 'を参照'])('finds %s after a path in the newest Claude Code', async (marks) => {
  expect(await tester.fixed(importing('CLAUDE.md', `See @docs/style.md${marks}`))).toEqual({
    'CLAUDE.md': `# Shop\n\nSee @docs/style.md ${marks}\n`,
  });
});
it('accepts the marks that the tool takes off, and a line number', () =>
  tester.run({
    valid: [
      ...['.', ',', ':', ').', '?!', '...', ':12'].map((marks) => importing('CLAUDE.md', `See @docs/style.md${marks}`)),
      importing('.github/copilot-instructions.md', 'See "@../docs/style.md", then go.'),
    ],
  }));
it('accepts a handle, and emphasis that ends the path', () =>
  tester.run({ valid: [importing('CLAUDE.md', 'Ask @oncall, then read **@docs/style.md**.')] }));
