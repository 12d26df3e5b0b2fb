import type { Reference } from '@agentlint/engine';
import { defineRule } from '@agentlint/harness';
import { isNamedInSettings, POLICY_DOCS } from '../permissions/policies';

const isLoaded: Reference<boolean> = ({ file, workspace }) => isNamedInSettings(file, workspace);

const policy = {
  '.gemini/policies/team.toml': '[[rule]]\ntoolName = "read_file"\ndecision = "deny"\npriority = 100\n',
};

export default defineRule({
  id: 'permissions/unloaded-policy',
  severity: 'warning',
  kinds: ['gemini-policy'],
  description: "Gemini CLI does not load a project's policies, unless its settings name them.",
  source: POLICY_DOCS,
  references: { isLoaded },
  examples: {
    wrong: { files: policy },
    right: { files: { ...policy, '.gemini/settings.json': { policyPaths: ['.gemini/policies'] } } },
  },
  check({ file, references, report }) {
    if (references.isLoaded) return;
    report({
      ...file.lines.rangeOfLine(1),
      wholeFile: true,
      message: 'Gemini CLI does not look for policies in a project, so these rules have no effect',
      help: 'Add "policyPaths": [".gemini/policies", "~/.gemini/policies"] to .gemini/settings.json.',
    });
  },
});
