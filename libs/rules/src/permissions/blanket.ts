import { defineRule, kindOf, kindsWith, toolNameOf } from '@agentlint/harness';
import { permissionsIn } from '@agentlint/harness/model/items';
import { withPermissions } from '@agentlint/harness/permissions/examples';
import { quote, rangeOf } from '@agentlint/syntax';
import { claudeDocs } from '../citations';

const EFFECTS = {
  'every-prompt': 'skip every permission prompt',
  'command-prompts': 'run any command without asking',
  sandbox: 'run commands with no sandbox',
};

export default defineRule({
  id: 'permissions/blanket',
  severity: 'warning',
  kinds: kindsWith('permissionsIn'),
  description: 'Committed settings let the agent run any command, for everyone who opens the project.',
  source: claudeDocs('permissions'),
  examples: { wrong: withPermissions({ allow: ['Bash(*)'] }), right: withPermissions({ allow: ['Bash(git diff *)'] }) },
  check({ file, report }) {
    if (kindOf(file).personal?.includes(file.name)) return;
    for (const permission of permissionsIn(file)) {
      if (!permission.lifts) continue;
      report({
        ...rangeOf(permission),
        message: `${quote(permission.text)} tells ${toolNameOf(file)} to ${EFFECTS[permission.lifts]}, for everyone who opens this project`,
        help: 'Allow the commands that the project needs, and leave the rest to personal settings.',
      });
    }
  },
});
