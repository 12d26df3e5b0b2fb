import { testerFor } from '@agentlint/testing';
import { expect, it } from 'vitest';
import { AGENT, AGENT_HEADER, withHeader } from '@agentlint/harness/markdown/examples';
import rule from './missing-name';

const tester = testerFor(rule);

it("adds the file's name, keeping line ends and comments", () =>
  tester.run({
    invalid: [
      {
        files: { [AGENT]: '---\r\n# ours\r\ndescription: a\r\n---\r\n' },
        findings: [{ line: 1, endColumn: 4 }],
        fixed: { [AGENT]: '---\r\nname: reviewer\r\n# ours\r\ndescription: a\r\n---\r\n' },
      },
    ],
  }));
it('fills a blank name and renames a misspelt key', async () => {
  for (const line of ['name:', 'name: ""', 'Name: reviewer']) {
    expect(await tester.fixed(withHeader(AGENT, `${line}\ndescription: a`))).toEqual(
      withHeader(AGENT, 'name: reviewer\ndescription: a').files,
    );
  }
});
it('gives no name that another agent has or would get', async () => {
  for (const other of [
    withHeader('.claude/agents/b.md', AGENT_HEADER),
    withHeader('.claude/agents/b/reviewer.md', 'description: b'),
  ]) {
    expect(await tester.fixed(withHeader(AGENT, 'description: a', other.files))).toEqual({});
  }
});
it('asks none of OpenCode or Copilot', () =>
  tester.run({
    valid: ['.opencode/agents/a.md', '.github/agents/a.agent.md'].map((path) => ({
      ...withHeader(path, 'description: a'),
      checksNothing: true,
    })),
  }));
