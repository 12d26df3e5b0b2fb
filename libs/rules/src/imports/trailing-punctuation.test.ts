import { testerFor } from '@agentlint/testing';
import { expect, it } from 'vitest';
import { importing } from './examples';
import rule from './trailing-punctuation';

const tester = testerFor(rule);

it('marks the import and frees it from the punctuation', async () => {
  for (const name of ['CLAUDE.md', 'GEMINI.md']) {
    const tree = importing(name, 'Be brief (see @docs/style.md).');
    expect(await tester.marked(tree)).toEqual(['@docs/style.md).']);
    expect(await tester.fixed(tree)).toEqual({ [name]: '# Shop\n\nBe brief (see @docs/style.md ).\n' });
  }
});
it('accepts a handle, and emphasis that ends the path', () =>
  tester.run({ valid: [importing('CLAUDE.md', 'Ask @oncall, then read **@docs/style.md**.')] }));
