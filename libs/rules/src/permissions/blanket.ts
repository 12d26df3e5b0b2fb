import { defineRule, kindOf, kindsWith, toolNameOf } from '@agentlint/harness';
import { withPermissions } from '@agentlint/harness/permissions/examples';
import { quote, rangeOf } from '@agentlint/syntax';
import { claudeDocs } from '../citations';

const EFFECTS = {
  'every-prompt': 'skip every permission prompt',
  'command-prompts': 'run any command without asking',
  'prompts-by-proxy': 'run any code through that program without asking',
  'prompts-as-root': 'run a program as root, with any arguments, without asking',
  sandbox: 'run commands with no sandbox',
};

export default defineRule({
  id: 'permissions/blanket',
  severity: 'warning',
  kinds: kindsWith('permissionsIn'),
  description:
    'Committed settings let the agent run any command, also by way of a shell or sudo, for everyone who opens the project.',
  source: claudeDocs('permissions'),
  examples: { wrong: withPermissions({ allow: ['Bash(*)'] }), right: withPermissions({ allow: ['Bash(git diff *)'] }) },
  check({ file, report }) {
    const { personal, permissionsIn } = kindOf(file);
    if (personal?.includes(file.name)) return;
    for (const permission of permissionsIn?.(file) ?? []) {
      if (!permission.lifts) continue;
      const reach = permission.isIgnored
        ? "which older versions do; this one ignores it in a project's settings"
        : 'for everyone who opens this project';
      report({
        ...rangeOf(permission),
        message: `${quote(permission.text)} tells ${toolNameOf(file)} to ${EFFECTS[permission.lifts]}, ${reach}`,
        help: 'Allow the commands that the project needs, and leave the rest to personal settings.',
      });
    }
  },
});
