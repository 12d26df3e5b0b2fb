import { defineRule } from '@agentlint/harness';
import { COMPONENT_KINDS } from '@agentlint/harness/markdown/components';
import { problemOf } from '@agentlint/harness/checks/mismatches';
import { withHeader } from '@agentlint/harness/markdown/examples';
import { opencodePackage } from '../citations';
import { mismatchesOf, whenRefused } from './fields';

export default defineRule({
  id: 'frontmatter/wrong-type',
  severity: 'warning',
  kinds: COMPONENT_KINDS,
  description:
    'A frontmatter value has a type that its tool does not take. An error where the tool then refuses the file.',
  source: opencodePackage('AgentConfig'),
  examples: {
    wrong: withHeader('.opencode/agents/reviewer.md', 'tools: Read, Grep'),
    right: withHeader('.opencode/agents/reviewer.md', 'tools:\n  read: true\n  grep: true'),
  },
  check({ file, config, report }) {
    for (const mismatch of file.derive(mismatchesOf)) {
      if (mismatch.type !== 'wrong-type') continue;
      const { severity, effect } = whenRefused(file, mismatch.path);
      const problem = problemOf({ file, config }, mismatch, { effect });
      if (problem) report({ ...problem, severity });
    }
  },
});
