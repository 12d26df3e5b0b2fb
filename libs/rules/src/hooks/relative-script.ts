import { defineRule, kindsWhere, toolNameOf } from '@agentlint/harness';
import { rootExpressionOf } from '@agentlint/harness/hooks/dialects';
import { SCRIPT, SCRIPT_TEXT, withCommand, withScript } from '@agentlint/harness/hooks/examples';
import { hookScripts } from '@agentlint/harness/hooks/scripts';
import { hooksOf } from '@agentlint/harness/hooks/view';
import { quote, rangeOf } from '@agentlint/syntax';
import { claudeDocs } from '../citations';

export default defineRule({
  id: 'hooks/relative-script',
  severity: 'info',
  kinds: kindsWhere(({ hooks }) => hooks?.followsSession === true),
  description: "A hook's script has a relative path, which holds only while the session is in the project's root.",
  source: claudeDocs('hooks'),
  references: { scripts: hookScripts },
  examples: { wrong: withCommand(SCRIPT, { [SCRIPT]: SCRIPT_TEXT }, [SCRIPT]), right: withScript(SCRIPT_TEXT) },
  check({ file, references, report }) {
    for (const script of references.scripts) {
      if (script.status !== 'file' || script.relative === undefined) continue;
      report({
        ...rangeOf(script),
        message: `${toolNameOf(file)} runs hooks in the session's current folder, so from any other than the root it does not find ${quote(script.relative)}`,
        help: `Start the path from ${rootExpressionOf(hooksOf(file).dialect)}.`,
      });
    }
  },
});
