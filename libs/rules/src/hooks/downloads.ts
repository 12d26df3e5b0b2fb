import { isPosixShell, programName, startOf, type Start } from '@agentlint/harness/programs';
import { NodeCounter, parseShell, type Range, type ShellCommand, type ShellWord } from '@agentlint/syntax';

const DOWNLOADERS = ['curl', 'wget', 'iwr', 'irm', 'invoke-webrequest', 'invoke-restmethod'];
const POWERSHELL_EVALUATORS = ['iex', 'invoke-expression'];
const MENTIONS_DOWNLOAD = /curl|wget|\bi(?:wr|rm)\b|invoke-/i;

/** The stretches of a shell script that run what they download. */
export function downloadsRunIn(source: string, counter = new NodeCounter('shell code')): Range[] {
  if (!MENTIONS_DOWNLOAD.test(source)) return [];
  const found: Range[] = [];
  // The download that feeds the current pipeline, for the script and for each substitution.
  const feeding = new Map<ShellCommand | undefined, ShellCommand>();
  // A command comes before those in its substitutions.
  const codeWords = new Map<ShellCommand, ShellWord | undefined>();
  for (const command of parseShell(source, counter)) {
    const { parent } = command;
    const argv = command.words.map(({ text }) => text);
    const start = startOf(argv);
    codeWords.set(command, wordRunAsCode(command, start));
    if (command.joinedBy !== '|') feeding.delete(parent);
    const download = feeding.get(parent);
    const program = start?.type === 'program' ? programName(argv[start.at] ?? '') : '';
    if (DOWNLOADERS.includes(program)) {
      const code = parent && codeWords.get(parent);
      if (code && code.start <= command.start && command.end <= code.end)
        found.push({ start: parent.start, end: parent.end });
      else feeding.set(parent, command);
    } else if (download && (start?.type === 'input' || POWERSHELL_EVALUATORS.includes(program))) {
      found.push({ start: download.start, end: command.end });
    } else if (start?.type === 'inline') {
      const word = command.words[start.at];
      const written = word?.parts.every((part) => part.type !== 'substitution');
      if (written && downloadsRunIn(word?.text ?? '', counter).length > 0) {
        found.push({ start: command.start, end: command.end });
      }
    }
  }
  return found;
}

/** As in `eval "$(curl …)"`, `bash -c "$(curl …)"` and `bash <(curl …)`. */
function wordRunAsCode({ words }: ShellCommand, start: Start | undefined): ShellWord | undefined {
  const isEval = words[0]?.text === 'eval';
  const word = isEval ? words[1] : start && 'at' in start ? words[start.at] : undefined;
  if (start?.type === 'script') return word?.text.startsWith('<(') ? word : undefined;
  return (isEval || start?.type === 'inline') && word?.parts[0]?.type === 'substitution' ? word : undefined;
}

/** A program and its arguments, started without a shell. */
export function argumentsRunDownload(argv: readonly string[]): boolean {
  const start = isPosixShell(programName(argv[0] ?? '')) ? startOf(argv) : undefined;
  return start?.type === 'inline' && downloadsRunIn(argv[start.at] ?? '').length > 0;
}
