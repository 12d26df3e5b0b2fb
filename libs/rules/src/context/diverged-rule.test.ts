import { testerFor } from '@agentlint/testing';
import { expect, it } from 'vitest';
import { WORKFLOW } from './examples';
import rule from './diverged-rule';

const tester = testerFor(rule);
const copies = (cursor, others) => ({
  files: { '.cursor/rules/team/flow.mdc': `---\nalwaysApply: true\n---\n${cursor}`, ...others },
});
const kiro = (text) => ({ '.kiro/steering/team/flow.md': text });

it('names the line that a copy lacks, and marks one that it changes', async () => {
  expect(await tester.messages(copies(`${WORKFLOW}- Never push.\n`, kiro(WORKFLOW)))).toEqual([
    "this rule lacks line 12 of its copy '.cursor/rules/team/flow.mdc', so the tools are told different things",
  ]);
  const changed = { '.github/instructions/team/flow.instructions.md': WORKFLOW.replace('one thing', 'two things') };
  expect(await tester.marked(copies(WORKFLOW, changed))).toEqual(['Change two things in each commit.']);
});
it('accepts a careful port, and another rule of the same name', () =>
  tester.run({
    valid: [
      copies(`${WORKFLOW}- In Cursor see [tests](mdc:.cursor/rules/tests.mdc).\n`, {
        '.claude/rules/team/flow.md': `<!-- generated -->\n\n${WORKFLOW.replace('# Workflow', '# Flow').replaceAll('- ', '* ')}* In Claude Code see\n  [tests](.claude/rules/tests.md).\n`,
      }),
      copies(WORKFLOW, kiro('- Read the issue before you start.\n- Then go.\n')),
    ],
  }));
