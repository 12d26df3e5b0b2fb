import { defineRule } from '@agentlint/harness';
import { COMPONENT_KINDS } from '@agentlint/harness/markdown/components';
import { problemOf } from '@agentlint/harness/checks/mismatches';
import { withHeader } from '@agentlint/harness/markdown/examples';
import { opencodePackage } from '../citations';
import { mismatchesOf, whenRefused } from './fields';
import { refusedByOthers } from './other-readers';

export default defineRule({
  id: 'frontmatter/wrong-type',
  severity: 'warning',
  kinds: COMPONENT_KINDS,
  description:
    'A frontmatter value has a type that its tool does not take. An error where the tool then refuses the file.',
  source: opencodePackage('AgentConfig'),
  references: { refusedByOthers },
  examples: {
    wrong: withHeader('.opencode/agents/reviewer.md', 'tools: Read, Grep'),
    right: withHeader('.opencode/agents/reviewer.md', 'tools:\n  read: true\n  grep: true'),
  },
  check({ file, config, references: { refusedByOthers: refused }, report }) {
    const own = file
      .derive(mismatchesOf)
      .filter((one) => one.type === 'wrong-type' && !refused.some(({ mismatch }) => mismatch.path === one.path))
      .map((mismatch) => ({ mismatch, ...whenRefused(file, mismatch.path) }));
    for (const { mismatch, severity, effect } of [...refused, ...own]) {
      const problem = problemOf({ file, config }, mismatch, { effect });
      // Authors document a command's arguments as a list of objects, and the command works without them.
      const isNote = severity === 'warning' && mismatch.path.startsWith('arguments[');
      if (problem) report({ ...problem, severity: isNote ? 'info' : severity });
    }
  },
});
