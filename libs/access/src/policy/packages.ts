// The packages that a command downloads and starts.
import { programName } from '@agentlint/harness/programs';
import { parseShell } from '@agentlint/syntax';

export interface Package {
  /** As written. */
  readonly spec: string;
  /** The spec itself where that is an address or an alias, whose name says nothing of what is installed. */
  readonly name: string;
  readonly isPinned: boolean;
}

export interface Download {
  readonly packages: readonly Package[];
  /** An option whose effect is not known, such as another registry. It may change what is downloaded. */
  readonly unknownOption?: string;
  /** The program is none of these packages, so their approval does not cover it. */
  readonly startsOther?: boolean;
}

interface Runner {
  /** The words that start it. */
  readonly start: RegExp;
  /** Options that take no value, that take one, that name the package, and that name a further one. */
  readonly flags: RegExp;
  readonly valued?: RegExp;
  readonly from?: RegExp;
  readonly also?: RegExp;
  /** Where its first operand may also be something of the workspace's own. */
  isDownloaded?(word: string): boolean;
  read(spec: string): Package;
}

const COMMIT = /[#@][\da-f]{40}(?:#|$)/;

function npmPackage(spec: string): Package {
  const [, name, version = ''] = /^(?:npm:|jsr:)?((?:@[\w.-]+\/)?\w[\w.-]*)(?:@([^:/#]*))?$/.exec(spec) ?? [];
  if (name === undefined || version.startsWith('.'))
    return { spec, name: spec, isPinned: COMMIT.test(spec) || isLocal(spec) };
  return { spec, name, isPinned: /^[=v]?\d+\.\d+\.\d+(?:[-+][\w.+-]+)?$/.test(version) };
}

function pythonPackage(spec: string): Package {
  const [, name, version = ''] = /^(\w[\w.-]*)(?:\[[\w,-]*\])?\s*([@=<>~!][^:/]*)?$/.exec(spec) ?? [];
  if (name === undefined) return { spec, name: spec, isPinned: COMMIT.test(spec) || isLocal(spec) };
  return { spec, name, isPinned: /^(?:@|===?)\s*\d[\w.+!]*$/.test(version) };
}

function image(spec: string): Package {
  const [, name = spec, tag = '', digest] = /^(.*?)(?::([\w.-]+))?(@sha256:[\da-f]{64})?$/.exec(spec) ?? [];
  return { spec, name, isPinned: digest !== undefined || /^v?\d+\.\d+\.\d+/.test(tag) };
}

function goModule(spec: string): Package {
  const [name = spec, version = ''] = spec.split('@');
  return { spec, name, isPinned: /^(?:v\d+\.\d+\.\d+|[\da-f]{12,40}$)/.test(version) };
}

const isLocal = (spec: string): boolean => /^(?:\.{1,2}(?:\/|$)|\/|file:)/.test(spec);

const RUNNERS: readonly Runner[] = [
  {
    start: /^(?:(?:npx|bunx|pnpx)|(?:pnpm|yarn) (?:-\S+ )?dlx|npm (?:-\S+ )?(?:exec|x)|bun x)$/,
    flags: /^(?:-[yqs]|--(?:yes|quiet|silent|bun|no|no-install|offline|prefer-offline|prefer-online|ignore-scripts))$/,
    valued: /^--loglevel$/,
    from: /^(?:-p|--package)$/,
    read: npmPackage,
  },
  { start: /^deno (?:run|x)$/, flags: /^(?:-[AENRSWq]|--quiet|--(?:allow|deny|unstable)-.*)$/, read: npmPackage },
  {
    start: /^(?:uvx|uv tool run|pipx run)$/,
    flags: /^(?:-[qn]|--(?:quiet|isolated|no-cache|refresh|offline|native-tls|no-progress))$/,
    valued: /^(?:-p|--python|--env-file|--directory)$/,
    from: /^--(?:from|spec)$/,
    also: /^(?:-w|--with)$/,
    read: pythonPackage,
  },
  {
    start: /^uv run$/,
    flags: /^(?:-[qnm]|--(?:quiet|isolated|no-cache|no-project|no-sync|frozen|locked|offline|script|module))$/,
    valued: /^(?:-p|--(?:python|env-file|directory|project|package|extra|group))$/,
    also: /^(?:-w|--with)$/,
    isDownloaded: () => false,
    read: pythonPackage,
  },
  { start: /^go run$/, flags: /^-\w+(?:=.*)?$/, isDownloaded: (word) => word.includes('@'), read: goModule },
  {
    start: /^(?:docker|podman) (?:container )?run$/,
    flags: /^(?:-[dit]+|--(?:rm|interactive|tty|init|read-only|quiet))$/,
    valued:
      /^(?:-[evpuwlm]|--(?:env|env-file|volume|mount|publish|user|workdir|label|name|net|network|pull|platform|add-host|memory|cpus|cap-drop|security-opt|tmpfs))$/,
    read: image,
  },
];

/** With these, npm runs what the lockfile installed. */
const INSTALLED_ONLY = /^--(?:no|no-install)$/;

/** What the words download, if they start with a package runner. */
export function downloadOf(argv: readonly string[]): Download | undefined {
  const program = programName(argv[0] ?? '').replace(/\.cmd$/, '');
  for (const length of [1, 2, 3]) {
    const runner = RUNNERS.find(({ start }) => start.test([program, ...argv.slice(1, length)].join(' ')));
    if (!runner) continue;
    const download = read(runner, argv.slice(length));
    return runner.isDownloaded && download.packages.length === 0 ? undefined : download;
  }
  return undefined;
}

function read(runner: Runner, args: readonly string[]): Download {
  const specs: string[] = [];
  let [isNamed, isInstalled, startsOther] = [false, false, false];
  let unknownOption: string | undefined;
  for (let at = 0; at < args.length; at++) {
    const word = args[at] ?? '';
    if (!word.startsWith('-')) {
      startsOther = runner.isDownloaded?.(word) === false;
      if (!isNamed && !startsOther) specs.push(word);
      break;
    }
    const [option = '', attached] = word.split(/=(.*)/s);
    isInstalled ||= INSTALLED_ONLY.test(word);
    if (word === '--' || runner.flags.test(option)) continue;
    isNamed ||= runner.from?.test(option) ?? false;
    if (runner.from?.test(option) || runner.also?.test(option)) specs.push(attached ?? args[++at] ?? '');
    else if (!runner.valued?.test(option)) unknownOption ??= option;
    else if (attached === undefined) at++;
  }
  const packages = specs.map(runner.read).map((one) => (isInstalled ? { ...one, isPinned: true } : one));
  return { packages, unknownOption, startsOther };
}

/** The commands that a wrapper such as `cmd /c`, `sh -c` or `op run --` starts, or else the words themselves. */
export function unwrapped(argv: readonly string[]): (readonly string[])[] {
  const [first = '', second = '', third] = argv;
  const program = programName(first);
  const inShell = (line: string): (readonly string[])[] =>
    parseShell(line).flatMap(({ words }) => (words.length > 0 ? unwrapped(words.map(({ text }) => text)) : []));
  if (/^(?:ba|z|da)?sh$/.test(program) && /^-[eilux]*c$/.test(second) && third !== undefined) return inShell(third);
  if (program === 'cmd' && /^\/c$/i.test(second)) return inShell(argv.slice(2).join(' '));
  if (program === 'env' || program === 'exec') {
    const at = argv.findIndex((word, index) => index > 0 && !/^\w+=/.test(word));
    if (at > 0 && !argv[at]?.startsWith('-')) return unwrapped(argv.slice(at));
  }
  const rest = argv.indexOf('--') + 1;
  const isInjector = /^(?:op|doppler|infisical|dotenvx)$/.test(program) && second === 'run' && rest > 0;
  return isInjector ? unwrapped(argv.slice(rest)) : [argv];
}
