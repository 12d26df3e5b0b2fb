import { nameOf, withoutComments, type HookCode } from '@agentlint/harness/hooks/code';
import type { ShellCommand, ShellWord } from '@agentlint/syntax';

/** How many values follow each of jq's options. */
const JQ_VALUES: Readonly<Record<string, number>> = {
  '--arg': 2,
  '--argjson': 2,
  '--slurpfile': 2,
  '--rawfile': 2,
  '--indent': 1,
};
const MENTIONS_INPUT =
  /stdin|readFileSync\(0|fileinput|\binput\(|\$\((?:timeout \S+ )?(?:cat|head|dd)(?: -\S+| \d\S*)*\s*[)|]/i;
const READS_ALL = /json\.load\(sys\.stdin\)|sys\.stdin\.read\(\)|readFileSync\((?:0|['"]\/dev\/stdin)/;

/** Whether a command reads to the end what the script itself is given, unless a compound around it is fed otherwise. */
export function drainsInput(command: ShellCommand): boolean {
  for (let one: ShellCommand | undefined = command; one; one = one.parent) if (one.joinedBy === '|') return false;
  if (command.redirections.some(({ operator }) => operator.includes('<'))) return false;
  const name = nameOf(command);
  const args = command.words.slice(1).map(({ text }) => text);
  if (name === 'cat') return args.every((arg) => arg === '-' || arg === '/dev/stdin');
  if (name === 'jq') return jqFilterOf(command) !== undefined;
  return /^(?:python[\d.]*|node)$/.test(name) && args.some((arg) => READS_ALL.test(arg));
}

/** Whether code reads the hook's input in any way, in any language. */
export function readsInput({ text, commands = [] }: HookCode): boolean {
  return (
    MENTIONS_INPUT.test(withoutComments(text)) || commands.some((one) => drainsInput(one) || nameOf(one) === 'read')
  );
}

/** The filter of a jq command that reads its standard input. */
export function jqFilterOf(command: ShellCommand): ShellWord | undefined {
  if (nameOf(command) !== 'jq') return undefined;
  const args = command.words.slice(1);
  const operands: ShellWord[] = [];
  for (let at = 0; at < args.length; at++) {
    const word = args[at];
    const arg = word?.text ?? '';
    if (/^(?:-[a-zA-Z]*[nVh][a-zA-Z]*|--null-input|--version|--help)$/.test(arg)) return undefined;
    if (arg.startsWith('-')) at += JQ_VALUES[arg] ?? 0;
    else if (word && arg !== '/dev/stdin') operands.push(word);
  }
  return operands.length === 1 ? operands[0] : undefined;
}
