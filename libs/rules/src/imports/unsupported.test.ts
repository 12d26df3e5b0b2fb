import { testerFor } from '@agentlint/testing';
import { expect, it } from 'vitest';
import { importing } from './examples';
import rule from './unsupported';

const tester = testerFor(rule);

it('marks an existing file in a tool without imports', async () => {
  for (const name of ['AGENTS.md', '.github/instructions/a.instructions.md']) {
    expect(await tester.marked(importing(name, 'Ask @oncall and read @docs/style.md'))).toEqual(['@docs/style.md']);
  }
});
it('is silent where only Claude Code reads the file', () =>
  tester.run({
    valid: [{ files: { ...importing('AGENTS.md', '@docs/style.md').files, 'CLAUDE.md': '@AGENTS.md\n' } }],
  }));
