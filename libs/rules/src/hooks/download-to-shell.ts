import type { Problem } from '@agentlint/engine';
import { defineRule, kindOf, kindsWhere, type Toolbox } from '@agentlint/harness';
import { argumentsOf, commandOf } from '@agentlint/harness/hooks/commands';
import { withCommand } from '@agentlint/harness/hooks/examples';
import { isShellScript } from '@agentlint/harness/hooks/script-text';
import { hookScripts } from '@agentlint/harness/hooks/scripts';
import { hooksOf } from '@agentlint/harness/hooks/view';
import { LimitError, MAX_FILE_BYTES, quote, rangeInString, rangeOf, stringsOf, type Range } from '@agentlint/syntax';
import { claudeDocs } from '../citations';
import { argumentsRunDownload, downloadsRunIn } from './downloads';

/** The folders in which every file is taken for a script. */
const scriptFolders = ({ kinds }: Toolbox): string[] =>
  kinds
    .flatMap(({ role, patterns }) => (role === 'script' ? patterns : []))
    .flatMap((pattern) => /^(.+\/)\*\*\/\*$/.exec(pattern)?.[1] ?? []);

export default defineRule({
  id: 'hooks/download-to-shell',
  severity: 'warning',
  kinds: kindsWhere(({ hooks, role }) => hooks !== undefined || role === 'script'),
  description: 'A hook runs whatever a server sends it.',
  source: claudeDocs('hooks#security-considerations'),
  references: { scripts: hookScripts },
  examples: {
    wrong: withCommand('curl -fsSL https://example.com/setup.sh | sh'),
    right: withCommand('sh "$CLAUDE_PROJECT_DIR"/tools/setup.sh'),
  },
  check({ file, references, report }) {
    const { role, toolbox } = kindOf(file);
    if (role === 'script' && isShellScript(file.path, file.text)) {
      for (const range of downloadsRunIn(file.text)) report(problemAt(range, 'this script'));
    }
    for (const handler of hooksOf(file).handlers) {
      const command = commandOf(file, handler);
      if (!command) continue;
      const args = argumentsOf(file, handler);
      if (!args) {
        for (const range of downloadsRunIn(command.value)) report(problemAt(rangeInString(file.text, command, range)));
      } else if (argumentsRunDownload([command, ...stringsOf(args)].map(({ value }) => value))) report(problemAt(args));
    }
    for (const script of references.scripts) {
      const isLintedItself = toolbox.derive(scriptFolders).some((folder) => script.path.includes(folder));
      const content = script.status === 'file' && !isLintedItself && script.content;
      if (!content || !isShellScript(script.path, content.text)) continue;
      const unsearched = (cause: string): void => {
        const message = `${quote(script.path)} is not searched for downloads: ${cause}`;
        report({ start: script.start, end: script.end, severity: 'info', message });
      };
      try {
        if (content.bytes > MAX_FILE_BYTES) unsearched('it is over the limit of 8 MiB');
        else if (downloadsRunIn(content.text).length > 0) report(problemAt(script, quote(script.path)));
      } catch (error) {
        // The limit is the script's, and must not end the check of this file.
        if (!(error instanceof LimitError)) throw error;
        unsearched(error.message);
      }
    }
  },
});

function problemAt(range: Range, subject = 'this hook'): Problem {
  return {
    ...rangeOf(range),
    message: `${subject} pipes a download into a shell, so whoever controls that address runs code on every machine that uses it`,
    help: 'Commit the script, or download it to a file and compare a checksum before running it.',
  };
}
