import { testerFor } from '@agentlint/testing';
import { expect, it } from 'vitest';
import { SKILL, withHeader } from '@agentlint/harness/markdown/examples';
import rule from './missing-description';

const tester = testerFor(rule);

it('follows each tool', async () => {
  for (const [tool, severity] of Object.entries({
    claude: 'warning',
    opencode: 'warning',
    pi: 'error',
    cursor: 'error',
  })) {
    expect(await tester.findings(withHeader(`.${tool}/skills/a/SKILL.md`, 'name: a'))).toMatchObject([
      { severity, line: 1 },
    ]);
  }
});
it('makes no error of a manual Cursor skill, nor for a guest in the folder of another tool', async () => {
  for (const tree of [
    withHeader('.cursor/skills/a/SKILL.md', 'disable-model-invocation: true'),
    withHeader(SKILL, 'name: a', { '.cursorrules': 'A.\n' }),
  ]) {
    expect(await tester.findings(tree)).toMatchObject([{ severity: 'warning' }]);
  }
});
