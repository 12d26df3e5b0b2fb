import { testerFor } from '@agentlint/testing';
import { expect, it } from 'vitest';
import { withHeader } from '@agentlint/harness/markdown/examples';
import rule from './top-level-glob';

const tester = testerFor(rule);
const scoped = (globs) =>
  withHeader('.github/instructions/a.instructions.md', `applyTo: "${globs}"`, { 'src/app/a.py': '', 'a.toml': '' });
it('speaks only where deeper files are left out by accident', async () => {
  expect(await tester.marked(scoped('*.toml, *.py'))).toEqual(['"*.toml, *.py"']);
  await tester.run({ valid: ['*.toml', '*.py, src/**/*.py'].map(scoped) });
});
