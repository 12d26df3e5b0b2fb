import { testerFor } from '@agentlint/testing';
import { it } from 'vitest';
import rule from './agent-too-long';

const tester = testerFor(rule);
const agent = (header, length) => ({
  files: { '.github/agents/a.agent.md': `---\n${header}\n---\n${'a'.repeat(length)}` },
});
it('counts only the body, and not for VS Code', () =>
  tester.run({
    valid: [agent('name: a', 30_000), agent('target: vscode', 30_001)],
    invalid: [{ ...agent('name: a', 30_001), findings: [{ line: 4, column: 30_001 }] }],
  }));
