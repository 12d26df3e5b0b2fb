import { defineRule, kindsWith } from '@agentlint/harness';
import { CRLF_HELP, distinctScripts, isStartedDirectly, lineEndFix } from '@agentlint/harness/checks/script-faults';
import { SCRIPT_TEXT, withScript } from '@agentlint/harness/hooks/examples';
import { isShellScript, shebangFlawOf, shebangOf } from '@agentlint/harness/hooks/script-text';
import { hookScripts } from '@agentlint/harness/hooks/scripts';
import { lineEndOf, quote, rangeOf } from '@agentlint/syntax';
import { claudeDocs } from '../citations';

export default defineRule({
  id: 'hooks/script-crlf',
  severity: 'error',
  kinds: kindsWith('hooks'),
  description: "A hook's script has CRLF line ends, which break its shebang and a shell's reading of it.",
  source: claudeDocs('hooks-guide'),
  fixable: true,
  references: { scripts: hookScripts },
  examples: { wrong: withScript('#!/bin/sh\r\ngit diff --check\r\n'), right: withScript(SCRIPT_TEXT) },
  check({ references, report }) {
    for (const script of distinctScripts(references.scripts, () => true)) {
      const { content, path, crlf } = script;
      // What git converts in this clone alone is right in the repository, and no edit would last.
      if (!content || !crlf || crlf === 'checkout' || lineEndOf(content.text) !== '\r\n') continue;
      // After an argument, the carriage return is no longer part of the interpreter's name.
      const breaksShebang =
        isStartedDirectly(script) && !shebangFlawOf(content) && shebangOf(content.text).length === 1;
      if (!breaksShebang && !isShellScript(path, content.text)) continue;
      const effect = breaksShebang
        ? 'its shebang names an interpreter that does not exist'
        : 'the shell reads a carriage return into the last word of each line';
      if (crlf === 'attribute') {
        report({
          ...rangeOf(script),
          message: `'eol=crlf' has git check ${quote(path)} out with CRLF line ends, so ${effect}`,
          help: "Give it 'eol=lf' in .gitattributes, and check it out again.",
          severity: 'warning',
        });
        continue;
      }
      report({
        ...rangeOf(script),
        message: `${quote(path)} has CRLF line ends, so ${effect}`,
        help: CRLF_HELP,
        severity: breaksShebang ? 'error' : 'warning',
        fix: lineEndFix(path, content.text),
      });
    }
  },
});
