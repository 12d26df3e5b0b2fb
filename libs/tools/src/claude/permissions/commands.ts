// What Claude Code 2.1.358 knows of commands, besides the rules. Sources: its permissions page, and runs of it.
import type { Step } from '@agentlint/harness/permissions/command-line';

const isAmong = (names: string, name = ''): boolean => names.split(/\s+/).includes(name);

/** An allow rule looks past these. */
const HARMLESS_VARIABLES = `GOEXPERIMENT GOOS GOARCH CGO_ENABLED GO111MODULE RUST_BACKTRACE RUST_LOG NODE_ENV
  PYTHONUNBUFFERED PYTHONDONTWRITEBYTECODE PYTEST_DISABLE_PLUGIN_AUTOLOAD PYTEST_DEBUG ANTHROPIC_API_KEY LANG LANGUAGE
  LC_ALL LC_CTYPE LC_TIME CHARSET TERM COLORTERM NO_COLOR FORCE_COLOR TZ LS_COLORS LSCOLORS GREP_COLOR GREP_COLORS
  GCC_COLORS TIME_STYLE BLOCK_SIZE BLOCKSIZE COLUMNS LINES CLICOLOR CLICOLOR_FORCE CI DEBIAN_FRONTEND GIT_TERMINAL_PROMPT`;

const WRAPPER =
  /^(?:timeout(?: -[ks] \S+| --?[\w=.-]+)* \d[\d.]*[smhd]?|nice(?: -n -?\d+| -\d+)?|stdbuf(?: -[ioe]\w+)+|nohup|time|command|builtin|xargs) (?!-)/;

/** Only a deny or ask rule looks past these. */
const LAUNCHER = /^(?:env(?: \w+=\S*)*|sudo|exec|xargs(?: -\S+)+) (?!-)/;

const READ_ONLY = `cal cat head tail wc stat strings hexdump od nl id uname free df du locale groups nproc basename
  dirname realpath cut paste tr column tac rev fold expand unexpand fmt comm cmp numfmt readlink diff true false sleep
  which type expr test getconf seq tsort pr echo pwd whoami uptime ls grep cd`;

const READ_ONLY_FORMS =
  /^(?:git (?:status|diff|log|show)(?: -\d+| --(?:short|stat|oneline))*|sort|find \S+ -name \S+|sed -n [\d,]+p \S+)$/;

/** Whether these need approval hangs on their arguments. */
const MAYBE_READ_ONLY = `find sort uniq sed awk jq rg fd fdfind egrep fgrep file tree date ps printf hostname history alias
  arch ip ifconfig base64 man info help lsof netstat ss pgrep tput md5sum sha1sum sha256sum [ [[`;
const MAYBE_READ_ONLY_FORMS =
  /^git (?:-\S+ (?:\S+ )?)*(?:status|diff|log|show|shortlog|reflog|blame|branch|remote|grep|describe|config|(?:ls|rev|cat|merge|for|name|check|count)-\S+|(?:stash|worktree) (?:list|show)|tag(?= -|$))(?: |$)|^(?:gh \w+ (?:view|list|diff|checks|status)|gh search|docker (?:ps|images|logs|inspect))\b|^\S+ (?:--version|--help|-[vh])$/;

const READERS = `ls cat head tail sort uniq wc cut paste column file stat diff strings hexdump od base64 nl md5sum sha1sum
  sha256sum`;
/** Their first operand is a pattern or a script. */
const SEARCHERS = 'grep egrep fgrep rg awk jq sed';
const WRITERS = 'mkdir touch rm rmdir mv cp tee';

/** The command, and what is left as each wrapper is taken off. */
function unwrapped(command: string, ...wrappers: RegExp[]): string[] {
  const forms = [command];
  for (let rest = command; forms.length < 10; forms.push(rest)) {
    const wrapper = wrappers.map((one) => one.exec(rest)?.[0]).find(Boolean);
    if (!wrapper) break;
    rest = rest.slice(wrapper.length);
  }
  return forms;
}

const areHarmless = (variables: readonly string[]): boolean =>
  variables.every((name) => isAmong(HARMLESS_VARIABLES, name));

/** What an allow rule is compared with. */
export function formsToAllow({ text, words, variables }: Step): string[] {
  return [text, ...(areHarmless(variables) ? unwrapped(words.join(' ').replace(/^\\/, ''), WRAPPER).slice(-1) : [])];
}

/** What a deny or ask rule is compared with. */
export function formsToRestrict({ text, whole, words, argv }: Step): string[] {
  const forms = [words, argv].flatMap((one) => unwrapped(one.join(' '), WRAPPER, LAUNCHER));
  return [whole, text, ...forms, ...forms.map((form) => form.replace(/^\S*\//, ''))];
}

/** The program and its arguments, behind any wrappers. */
export function innerArgv({ argv }: Step): readonly string[] {
  const [command = '', ...inner] = unwrapped(argv.join(' '), WRAPPER, LAUNCHER);
  const wrappers = command.slice(0, command.length - (inner.at(-1) ?? command).length);
  return argv.slice(wrappers.split(' ').length - 1);
}

/** Whether it runs with no rule and no prompt. Undefined where that is not known. */
export function isReadOnly(step: Step): boolean | undefined {
  const argv = innerArgv(step);
  const command = argv.join(' ');
  if (argv.length === 0) return undefined;
  const isBehind = (wrappers: string): boolean =>
    step.argv.slice(0, -argv.length).some((one) => isAmong(wrappers, one));
  if (!areHarmless(step.variables) || isBehind('nohup time nice') || /^find .*-(?:exec|ok|delete)/.test(command))
    return false;
  const isBare = !isBehind('env sudo exec xargs stdbuf builtin') && step.isLiteral && !step.hasPattern;
  if (isAmong(READ_ONLY, argv[0]) || READ_ONLY_FORMS.test(command)) return isBare || undefined;
  return isAmong(MAYBE_READ_ONLY, argv[0]) || MAYBE_READ_ONLY_FORMS.test(command) ? undefined : false;
}

export const changesFiles = ([program]: readonly string[]): boolean => isAmong(WRITERS, program);

/** The paths, as written, that it holds against Read and Edit rules. */
export function pathsOf(step: Step): { reads: string[]; writes: string[]; redirected: string[] } {
  const argv = innerArgv(step);
  const [program, ...args] = argv;
  const operands = args.filter((arg) => !arg.startsWith('-'));
  const searched = isAmong(SEARCHERS, program) ? operands.slice(1) : [];
  const sources = isAmong('cp mv', program) ? operands.slice(0, -1) : [];
  const targets = (operator: RegExp): string[] =>
    step.redirections
      .filter((one) => operator.test(one.operator) && one.target !== '/dev/null')
      .map((one) => one.target);
  const redirected = targets(/>\|?$/);
  const editsInPlace = program === 'sed' && args.some((arg) => /^-\w*i|^--in-place/.test(arg));
  return {
    reads: [...(isAmong(READERS, program) ? operands : searched), ...sources, ...targets(/^\d*<$/)],
    writes: [...(changesFiles(argv) ? operands : editsInPlace ? searched : []), ...redirected],
    redirected,
  };
}
