import { hasFlag, readArguments, valuesOf, type Flag } from './arguments';
import type { Invocation } from './invocations';
import type { Word } from './shell-lines';

export const MANAGERS = ['npm', 'pnpm', 'yarn', 'bun'];

/** A command line of npm, pnpm, Yarn or Bun, in terms that they share. */
export interface PackageCommand {
  /** The script that it runs, where it can be nothing but a script. */
  readonly script?: Word;
  /** A dependency's binary would do in the script's place. */
  readonly orBinary: boolean;
  /** For `install`, `ci` and `add` in the project: what it adds. */
  readonly installs?: readonly Word[];
  /** Packages by name, path or pattern. */
  readonly filters: readonly Word[];
  readonly directory?: Word;
  /** It runs in every package, or at the root. */
  readonly scope?: 'all' | 'root';
}

const DIRECTORY_FLAGS = ['--prefix', '-C', '--dir', '--cwd'];
const OTHER_VALUE_FLAGS = [
  '--loglevel',
  '--reporter',
  '--registry',
  '--workspace-concurrency',
  '--script-shell',
  '--resume-from',
];
const INSTALLS = new Set(['install', 'i', 'ci', 'add']);
const RUNS = new Set(['run', 'run-script']);
const SHORTHANDS: Readonly<Record<string, string>> = { test: 'test', t: 'test', start: 'start' };

export function readPackageCommand({
  program: { text: manager },
  args,
}: Pick<Invocation, 'program' | 'args'>): PackageCommand {
  const filterFlags = manager === 'npm' ? ['-w', '--workspace'] : ['--filter', '-F', '--filter-prod'];
  const read = readArguments(args, [...filterFlags, ...DIRECTORY_FLAGS, ...OTHER_VALUE_FLAGS]);
  const skipped = manager === 'yarn' && read.operands[0]?.text === 'workspace' ? 2 : 0;
  const [verb, ...rest] = read.operands.slice(skipped);
  const runs = RUNS.has(verb?.text ?? '');
  const installs = INSTALLS.has(verb?.text ?? '');
  // npm reads its flags anywhere. The others hand what follows a script's name to the script.
  const flags = read.flags.filter((flag) => manager === 'npm' || installs || flag.after <= skipped + Number(runs));
  const passedOn = read.flags.slice(flags.length);

  const script = runs ? rest[0] : verb && scriptNamedBy(verb, manager);
  const global = hasFlag(flags, '-g', '--global', '--location');
  return {
    script: hasFlag(read.flags, '--if-present') ? undefined : script,
    orBinary: (manager === 'yarn' || manager === 'bun') && !script?.text.includes(':'),
    installs: installs && !global ? rest : undefined,
    filters: [...read.operands.slice(1, skipped), ...valuesOf(flags, ...filterFlags)],
    directory: valuesOf(flags, ...DIRECTORY_FLAGS).at(-1),
    scope: hasFlag(passedOn, ...filterFlags, '-r') ? 'all' : scopeOf(flags, manager),
  };
}

function scriptNamedBy(verb: Word, manager: string): Word | undefined {
  // No built-in command and hardly any binary has a colon in its name.
  if (verb.text.includes(':')) return manager === 'npm' ? undefined : verb;
  const known = (manager === 'npm' || manager === 'pnpm') && Object.hasOwn(SHORTHANDS, verb.text);
  return known ? { ...verb, text: SHORTHANDS[verb.text] ?? verb.text } : undefined;
}

function scopeOf(flags: readonly Flag[], manager: string): PackageCommand['scope'] {
  if (hasFlag(flags, '-r', '--recursive', '--workspaces', '-ws', '--ws', '--parallel')) return 'all';
  return hasFlag(flags, '--workspace-root', '-T', '--top-level') || (manager === 'pnpm' && hasFlag(flags, '-w'))
    ? 'root'
    : undefined;
}
