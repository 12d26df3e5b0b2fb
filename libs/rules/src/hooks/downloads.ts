import { isPosixShell, programName, startOf } from '@agentlint/platforms/programs';
import { parseShell, type Range, type ShellCommand } from '@agentlint/syntax';

const DOWNLOADERS = ['curl', 'wget', 'iwr', 'irm', 'invoke-webrequest', 'invoke-restmethod'];
const POWERSHELL_EVALUATORS = ['iex', 'invoke-expression'];
const MENTIONS_DOWNLOAD = /curl|wget|\bi(?:wr|rm)\b|invoke-/i;
const DEEPEST_INLINE_SCRIPT = 3;

/** The stretches of a shell script that run what they download. */
export function downloadsRunIn(source: string, nesting = 0): Range[] {
  if (!MENTIONS_DOWNLOAD.test(source)) return [];
  const found: Range[] = [];
  // The download that feeds the current pipeline, for the script and for each substitution.
  const feeding = new Map<ShellCommand | undefined, ShellCommand>();
  for (const command of parseShell(source)) {
    const { parent } = command;
    const argv = command.words.map(({ text }) => text);
    const start = startOf(argv);
    if (command.joinedBy !== '|') feeding.delete(parent);
    const download = feeding.get(parent);
    const program = start?.type === 'program' ? programName(argv[start.at] ?? '') : '';
    if (DOWNLOADERS.includes(program)) {
      if (parent && runsAsCode(parent, command)) found.push({ start: parent.start, end: parent.end });
      else feeding.set(parent, command);
    } else if (download && (start?.type === 'input' || POWERSHELL_EVALUATORS.includes(program))) {
      found.push({ start: download.start, end: command.end });
    } else if (start?.type === 'inline' && nesting < DEEPEST_INLINE_SCRIPT) {
      const word = command.words[start.at];
      const written = word?.parts.every((part) => part.type !== 'substitution');
      if (written && downloadsRunIn(word?.text ?? '', nesting + 1).length > 0) {
        found.push({ start: command.start, end: command.end });
      }
    }
  }
  return found;
}

/** As in `eval "$(curl …)"`, `bash -c "$(curl …)"` and `bash <(curl …)`. */
function runsAsCode(parent: ShellCommand, download: ShellCommand): boolean {
  const argv = parent.words.slice(0, 20).map(({ text }) => text);
  const start = startOf(argv);
  const word = argv[0] === 'eval' ? parent.words[1] : start && 'at' in start ? parent.words[start.at] : undefined;
  if (!word || download.start < word.start || download.end > word.end) return false;
  if (start?.type === 'script') return word.text.startsWith('<(');
  return (argv[0] === 'eval' || start?.type === 'inline') && word.parts[0]?.type === 'substitution';
}

/** A program and its arguments, started without a shell. */
export function argumentsRunDownload(argv: readonly string[]): boolean {
  const start = isPosixShell(programName(argv[0] ?? '')) ? startOf(argv) : undefined;
  return start?.type === 'inline' && downloadsRunIn(argv[start.at] ?? '').length > 0;
}
