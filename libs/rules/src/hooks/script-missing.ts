import { defineRule, kindsWith } from '@agentlint/harness';
import { rootVariablesOf } from '@agentlint/harness/hooks/dialects';
import { RUN_SCRIPT, SCRIPT_TEXT, withCommand, withScript } from '@agentlint/harness/hooks/examples';
import { hookScripts } from '@agentlint/harness/hooks/scripts';
import { clientOf, hooksOf } from '@agentlint/harness/hooks/view';
import { isPosixShell } from '@agentlint/harness/programs';
import { quote, rangeOf } from '@agentlint/syntax';
import { claudeDocs } from '../citations';

export default defineRule({
  id: 'hooks/script-missing',
  severity: 'error',
  kinds: kindsWith('hooks'),
  description: "The script in a hook's command is not there.",
  source: claudeDocs('hooks'),
  references: { scripts: hookScripts },
  examples: { wrong: withCommand(RUN_SCRIPT), right: withScript(SCRIPT_TEXT) },
  check({ file, references, report }) {
    for (const script of references.scripts) {
      if (script.status === 'file') continue;
      const runs = `the ${script.event} hook runs ${quote(script.path)}`;
      if (script.status === 'missing') {
        const help = script.nearest ? `Did you mean ${quote(script.nearest)}?` : 'Add the script, or correct the path.';
        const { blockedBy, failsClosed } = hooksOf(file).dialect.events.get(script.event) ?? {};
        // Other interpreters may end with 1.
        const endsAbove1 = script.interpreter === undefined || isPosixShell(script.interpreter);
        const blocks = blockedBy === 'any-failure' || (failsClosed && endsAbove1);
        const effect = blocks ? `, so ${clientOf(file)} takes each run of it for a block` : '';
        report({ ...rangeOf(script), message: `${runs}, which does not exist${effect}`, help });
      } else if (script.status === 'folder') {
        report({ ...rangeOf(script), message: `${runs}, which is a folder`, help: 'Name the script inside it.' });
      } else {
        const [variable] = rootVariablesOf(hooksOf(file).dialect);
        report({
          ...rangeOf(script),
          message: `the ${script.event} hook looks for ${quote(script.relative ?? '')} in the session's folder, but the script is at ${quote(script.path)}`,
          help: `Start the path from ${variable ? `"\${${variable}}"` : "the project's root"}.`,
          severity: 'warning',
        });
      }
    }
  },
});
