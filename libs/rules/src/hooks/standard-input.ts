import { nameOf } from '@agentlint/harness/hooks/code';
import type { ShellCommand } from '@agentlint/syntax';

/** How many values follow each of jq's options. */
const JQ_VALUES: Readonly<Record<string, number>> = {
  '--arg': 2,
  '--argjson': 2,
  '--slurpfile': 2,
  '--rawfile': 2,
  '--indent': 1,
};
const READS_ALL = /json\.load\(sys\.stdin\)|sys\.stdin\.read\(\)|readFileSync\((?:0|['"]\/dev\/stdin)/;

/** Whether a command reads to the end what the script itself is given, unless a compound around it is fed otherwise. */
export function drainsInput(command: ShellCommand): boolean {
  for (let one: ShellCommand | undefined = command; one; one = one.parent) if (one.joinedBy === '|') return false;
  if (command.redirections.some(({ operator }) => operator.includes('<'))) return false;
  const name = nameOf(command);
  const args = command.words.slice(1).map(({ text }) => text);
  if (name === 'cat') return args.every((arg) => arg === '-' || arg === '/dev/stdin');
  if (name === 'jq') return jqReadsInput(args);
  return /^(?:python[\d.]*|node)$/.test(name) && args.some((arg) => READS_ALL.test(arg));
}

function jqReadsInput(args: readonly string[]): boolean {
  let operands = 0;
  for (let at = 0; at < args.length; at++) {
    const arg = args[at] ?? '';
    if (/^(?:-[a-zA-Z]*[nVh][a-zA-Z]*|--null-input|--version|--help)$/.test(arg)) return false;
    if (arg.startsWith('-')) at += JQ_VALUES[arg] ?? 0;
    else if (arg !== '/dev/stdin') operands++;
  }
  return operands === 1;
}
