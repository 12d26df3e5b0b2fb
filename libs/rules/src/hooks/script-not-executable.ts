import { defineRule, kindsWith } from '@agentlint/harness';
import { distinctScripts, isStartedDirectly, runBitFix, runBitHelp } from '@agentlint/harness/checks/script-faults';
import { RUN_SCRIPT, SCRIPT, SCRIPT_TEXT, withCommand, withScript } from '@agentlint/harness/hooks/examples';
import { hookScripts } from '@agentlint/harness/hooks/scripts';
import { clientOf, hooksOf } from '@agentlint/harness/hooks/view';
import { quote, rangeOf, textOf } from '@agentlint/syntax';
import { claudeDocs } from '../citations';

export default defineRule({
  id: 'hooks/script-not-executable',
  severity: 'error',
  strict: 'error',
  kinds: kindsWith('hooks'),
  description: 'A hook starts a script directly, and the script lacks the execute bit.',
  source: claudeDocs('hooks-guide'),
  fixable: true,
  references: { scripts: hookScripts },
  examples: { wrong: withCommand(RUN_SCRIPT, { [SCRIPT]: SCRIPT_TEXT }), right: withScript(SCRIPT_TEXT) },
  check({ file, references, report }) {
    for (const script of distinctScripts(references.scripts, isStartedDirectly)) {
      if (script.executable !== false) continue;
      const isForgiven = hooksOf(file).dialect.forgivesRunBit && !textOf(file.text, script).includes('$');
      const effect = isForgiven
        ? `only ${clientOf(file)} is known to start it`
        : `the ${script.event} hook cannot start it`;
      report({
        ...rangeOf(script),
        message: `${quote(script.path)} is not executable, so ${effect}`,
        help: runBitHelp(script.path),
        severity: script.guarded || isForgiven ? 'warning' : 'error',
        // Behind a test such as `[ -x … ]`, the missing bit may be what switches the hook off.
        fix: { ...runBitFix(script.path), ...(script.guarded && { only: 'manual' }) },
      });
    }
  },
});
