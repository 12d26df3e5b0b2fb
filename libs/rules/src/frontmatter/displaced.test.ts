import { testerFor } from '@agentlint/testing';
import { expect, it } from 'vitest';
import { AGENT, RULE, SKILL } from '@agentlint/harness/markdown/examples';
import rule from './displaced';

const tester = testerFor(rule);

it('removes blank lines before the fence', () =>
  tester.run({
    invalid: [
      {
        files: { [AGENT]: '\r\n---\r\nname: a\r\n---\r\n' },
        findings: [{ line: 2, column: 1, endColumn: 4, severity: 'error' }],
        fixed: { [AGENT]: '---\r\nname: a\r\n---\r\n' },
      },
    ],
  }));
it('applies no fix that would put a grant in force, nor one that moves a comment', async () => {
  for (const text of ['\n---\nallowed-tools: Bash\n---\n', '<!-- generated -->\n---\nname: a\n---\n']) {
    expect(await tester.findings({ files: { [SKILL]: text } })).toMatchObject([{ fixable: false }]);
  }
});
it('only warns for Kiro, and accepts the blank lines that Cursor skips', () =>
  tester.run({
    valid: [{ files: { [RULE]: '\n\n---\nalwaysApply: true\n---\n' } }],
    invalid: [
      { files: { '.kiro/steering/a.md': '\n---\ninclusion: manual\n---\n' }, findings: [{ severity: 'warning' }] },
    ],
  }));
