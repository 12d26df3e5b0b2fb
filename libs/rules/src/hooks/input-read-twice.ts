import type { Problem } from '@agentlint/engine';
import { defineRule, kindsWith } from '@agentlint/harness';
import { hookCode, nameOf, problemsIn, type HookCode } from '@agentlint/harness/hooks/code';
import { withCommand } from '@agentlint/harness/hooks/examples';
import { quote, type ShellBranch, type ShellCommand } from '@agentlint/syntax';
import { claudeDocs } from '../citations';
import { drainsInput } from './standard-input';

export default defineRule({
  id: 'hooks/input-read-twice',
  severity: 'warning',
  kinds: kindsWith('hooks'),
  description: 'A hook reads its standard input twice, and gets nothing the second time.',
  source: claudeDocs('hooks'),
  references: { code: hookCode },
  examples: {
    wrong: withCommand('echo "$(jq -r .session_id) $(jq -r .cwd)" >> stops.log'),
    right: withCommand('input=$(cat); echo "$input" | jq -r .session_id,.cwd >> stops.log'),
  },
  check({ references, report }) {
    for (const problem of problemsIn(references.code, secondReading)) report(problem);
  },
});

function secondReading({ commands = [], place }: HookCode): Problem | undefined {
  // `exec < file` gives the script another input.
  if (commands.some((command) => nameOf(command) === 'exec' && command.words.length === 1)) return undefined;
  const drained = new Set<ShellBranch | undefined>();
  for (const command of commands) {
    if (command.branch?.mayHaveOwnInput || !drainsInput(command)) continue;
    let branch = command.branch;
    while (branch && !drained.has(branch)) branch = branch.outer;
    if (drained.has(branch) && !hasJoint(command, ['||'])) {
      return place(command, {
        message: `${quote(nameOf(command))} reads the hook's input after an earlier command has used it up, so it gets nothing`,
        help: 'Read it once, as with input=$(cat), and pipe "$input" to each command.',
      });
    }
    if (!hasJoint(command, ['&&', '||'])) drained.add(command.branch);
  }
  return undefined;
}

/** After `&&` or `||`, a command may be the alternative to another. */
function hasJoint(command: ShellCommand | undefined, joints: readonly string[]): boolean {
  return command !== undefined && (joints.includes(command.joinedBy) || hasJoint(command.parent, joints));
}
