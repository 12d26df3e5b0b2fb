import type { ExampleTree } from '@agentlint/engine';
import { defineRule, kindsWith } from '@agentlint/harness';
import {
  distinctScripts,
  isStartedDirectly,
  SHEBANG_FAULTS,
  shebangFix,
} from '@agentlint/harness/checks/script-faults';
import { withScript } from '@agentlint/harness/hooks/examples';
import { runsWithoutShebang, shebangFlawOf } from '@agentlint/harness/hooks/script-text';
import { hookScripts } from '@agentlint/harness/hooks/scripts';
import { quote, rangeOf } from '@agentlint/syntax';
import { claudeDocs } from '../citations';

const PYTHON = 'import sys\nprint(sys.stdin.read())\n';
const inPython = (text: string): ExampleTree => withScript(text, 'check.py');

export default defineRule({
  id: 'hooks/script-shebang',
  severity: 'error',
  strict: 'error',
  kinds: kindsWith('hooks'),
  description:
    'A hook starts a script directly, and the script does not begin with a shebang. A plain shell script needs none.',
  source: claudeDocs('hooks-guide'),
  fixable: true,
  references: { scripts: hookScripts },
  examples: { wrong: inPython(PYTHON), right: inPython(`#!/usr/bin/env python3\n${PYTHON}`) },
  check({ references, report }) {
    for (const script of distinctScripts(references.scripts, isStartedDirectly)) {
      const flaw = script.content && shebangFlawOf(script.content);
      if (!script.content || !flaw) continue;
      const runs = runsWithoutShebang(script.path, script.content);
      if (runs && flaw === 'absent') continue;
      const { fact, help } = SHEBANG_FAULTS[flaw];
      const effect = runs
        ? 'runs it in its own shell, whichever the shebang names'
        : 'cannot tell which interpreter to start';
      report({
        ...rangeOf(script),
        message: `${quote(script.path)} ${fact}, so the ${script.event} hook ${effect}`,
        help,
        severity: runs ? 'warning' : 'error',
        fix: shebangFix(script.path, script.content.text, flaw),
      });
    }
  },
});
