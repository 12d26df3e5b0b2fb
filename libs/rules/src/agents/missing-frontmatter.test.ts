import { testerFor } from '@agentlint/testing';
import { expect, it } from 'vitest';
import { AGENT } from '@agentlint/harness/markdown/examples';
import rule from './missing-frontmatter';

const tester = testerFor(rule);

it('is an error in a project and a warning in a plugin', async () => {
  const files = { [AGENT]: '# Review\n', 'agents/a.md': '# Review\n', '.claude-plugin/plugin.json': { name: 'a' } };
  expect(await tester.findings({ files })).toMatchObject([
    { severity: 'error', endColumn: 9 },
    { severity: 'warning' },
  ]);
});
it('passes over a README, a Gemini draft and a header that another rule reports', () =>
  tester.run({
    valid: [
      {
        files: {
          '.claude/agents/README.md': '# Agents\n',
          '.gemini/agents/_draft.md': 'Later.\n',
          [AGENT]: '\n---\nname: a\n---\n',
        },
      },
    ],
  }));

it.each([
  ['_shared/preamble.md', 'info'],
  ['review/checklists/limits.md', 'info'],
  ['SHARED_PROTOCOL.md', 'info'],
  ['team/agent-overview.md', 'info'],
  ['team/docs-writer.md', 'error'],
])('takes the path %s as grounds for an %s', async (path, severity) => {
  expect(await tester.findings({ files: { [`.claude/agents/${path}`]: '# Notes\n' } })).toMatchObject([{ severity }]);
});

it('names line ends that hide the frontmatter', async () => {
  const [{ help }] = await tester.findings({ files: { [AGENT]: '---\rname: a\r---\r' } });
  expect(help).toContain('carriage return');
});
