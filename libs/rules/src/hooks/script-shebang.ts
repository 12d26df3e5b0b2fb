import { defineRule, kindsWith } from '@agentlint/harness';
import {
  distinctScripts,
  isStartedDirectly,
  SHEBANG_FAULTS,
  shebangFix,
} from '@agentlint/harness/checks/script-faults';
import { SCRIPT_TEXT, withScript } from '@agentlint/harness/hooks/examples';
import { shebangFlawOf } from '@agentlint/harness/hooks/script-text';
import { hookScripts } from '@agentlint/harness/hooks/scripts';
import { quote, rangeOf } from '@agentlint/syntax';
import { claudeDocs } from '../citations';

export default defineRule({
  id: 'hooks/script-shebang',
  severity: 'error',
  kinds: kindsWith('hooks'),
  description: 'A hook starts a script directly, and the script does not begin with a shebang.',
  source: claudeDocs('hooks-guide'),
  fixable: true,
  references: { scripts: hookScripts },
  examples: { wrong: withScript('git diff --check\n'), right: withScript(SCRIPT_TEXT) },
  check({ references, report }) {
    for (const script of distinctScripts(references.scripts, isStartedDirectly)) {
      const flaw = script.content && shebangFlawOf(script.content);
      if (!script.content || !flaw) continue;
      const { fact, help } = SHEBANG_FAULTS[flaw];
      report({
        ...rangeOf(script),
        message: `${quote(script.path)} ${fact}, so the ${script.event} hook cannot tell which interpreter to start`,
        help,
        fix: shebangFix(script.path, script.content.text, flaw),
      });
    }
  },
});
