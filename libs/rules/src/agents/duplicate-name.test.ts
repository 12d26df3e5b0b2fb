import { testerFor } from '@agentlint/testing';
import { it } from 'vitest';
import { AGENT, AGENT_HEADER, withHeader } from '@agentlint/harness/markdown/examples';
import rule from './duplicate-name';

const tester = testerFor(rule);
const { files } = withHeader(AGENT, AGENT_HEADER);
it('reports once, in the file that is not called so', () =>
  tester.run({
    invalid: [
      {
        ...withHeader('.claude/agents/a/copy.md', AGENT_HEADER, files),
        findings: [{ file: '.claude/agents/a/copy.md', line: 2, column: 7, endColumn: 15 }],
      },
    ],
  }));
it('accepts the name in another tree, and a link to the same file', () =>
  tester.run({
    valid: [
      withHeader(`api/${AGENT}`, AGENT_HEADER, files),
      { files, symlinks: { '.claude/agents/alias.md': 'reviewer.md' } },
    ],
  }));
