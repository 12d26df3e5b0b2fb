import { convention } from '@agentlint/engine';
import { defineRule } from '@agentlint/harness';
import { runBitFix, runBitHelp, SHEBANG_FAULTS, shebangFix } from '@agentlint/harness/checks/script-faults';
import { SCRIPT, SCRIPT_TEXT } from '@agentlint/harness/hooks/examples';
import { runsWithoutShebang, shebangFlawOf } from '@agentlint/harness/hooks/script-text';
import { ownScript } from '../../own-script';

const files = { [SCRIPT]: SCRIPT_TEXT };

export default defineRule({
  id: 'hooks/script-not-runnable',
  severity: 'off',
  strict: 'error',
  kinds: ['claude-hook-script'],
  description: 'A script in .claude/hooks lacks a shebang or the execute bit, though no hook fails for it.',
  source: convention('the Rust agentlint'),
  fixable: true,
  references: { script: ownScript },
  examples: { wrong: { files }, right: { files, executable: [SCRIPT] } },
  check({ file, references: { script }, report }) {
    if (!script) return;
    const range = file.lines.rangeOfLine(1);
    const effect = 'so it runs only through an interpreter';
    const flaw = shebangFlawOf(file);
    // Where a hook starts it directly, what makes it fail is reported there.
    const isHarmless = flaw === 'absent' && runsWithoutShebang(file.path, file);
    if (flaw && (!script.startedDirectly || isHarmless)) {
      const { fact, help } = SHEBANG_FAULTS[flaw];
      report({
        ...range,
        message: `this script ${fact}, ${isHarmless ? 'so whichever shell starts it runs it' : effect}`,
        help,
        fix: shebangFix(file.path, file.text, flaw),
      });
    }
    if (script.executable === false && !script.startedDirectly) {
      const message = `this script is not executable, ${effect}`;
      report({ ...range, message, help: runBitHelp(file.path), fix: runBitFix(file.path) });
    }
  },
});
