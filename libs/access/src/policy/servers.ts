import { globToRegExp, relativePath, resolvePath, type Reference, type SourceFile } from '@agentlint/engine';
import { serversOf, type McpServer } from '@agentlint/harness/mcp/view';
import { matchesWildcards } from '@agentlint/harness/permissions/wildcards';
import { isInterpreter, programName, startOf } from '@agentlint/harness/programs';
import { entriesCovering, type Covering } from './covering';
import { entriesOf, plainPath } from './entries';
import { downloadOf, unwrapped, type Download } from './packages';
import { isAddress, matchesAddress, matchesCommand } from './patterns';

/** It only passes messages on to the address that it is given. */
const BRIDGE = 'mcp-remote';
/** Those in which a runner has shown that it downloads something. */
const MOST_WORDS = 32;
const SHELL_SYNTAX = /[;&|`$<>\n]/;
const PROJECT_FOLDER = /^\$\{?(?:\w*PROJECT_DIR|workspaceFolder)(?::-\.)?\}?\//;

export const serverEntries: Reference<readonly Covering[]> = (context) =>
  entriesOf(context.config).length === 0 || serversOf(context.file).servers.length === 0
    ? []
    : entriesCovering(context, ({ servers, pinned }) => servers !== undefined || pinned === true);

/** Some tools split a command that holds its arguments too. */
function wordsOf({ argv }: McpServer): string[] {
  const [command = '', ...args] = argv.map(({ value }) => value);
  const words = command.split(/\s+/);
  return !SHELL_SYNTAX.test(command) && downloadOf(words) ? [...words, ...args] : argv.map(({ value }) => value);
}

/** Also behind a wrapper that is not known. */
export function downloadsOf(server: McpServer): Download[] {
  return unwrapped(wordsOf(server)).flatMap((argv) => {
    const at = argv.findIndex((_, index) => downloadOf(argv.slice(index, index + MOST_WORDS)) !== undefined);
    return (at < 0 ? undefined : downloadOf(argv.slice(at))) ?? [];
  });
}

/** The address, package or command for which the entry does not approve a server. */
export function unapprovedPartOf(server: McpServer, file: SourceFile, { entry, folder }: Covering): string | undefined {
  const { servers: patterns } = entry;
  if (!patterns) return undefined;
  const unapprovedAddress = (address: string): string | undefined =>
    patterns.some((pattern) => matchesAddress(address, pattern)) ? undefined : address;
  const isApprovedScript = (argv: readonly string[]): boolean => {
    const start = startOf(argv);
    const word = start && start.type !== 'input' && start.type !== 'inline' ? argv[start.at] : undefined;
    const isScript =
      start?.type === 'script'
        ? isInterpreter(programName(argv[0] ?? '')) || (start.interpreter === 'uv run' && start.at === 2)
        : start?.type === 'program' && start.at === 0;
    if (!isScript || !word?.includes('/')) return false;
    const path = relativePath(folder, resolvePath(file.root, word.replace(PROJECT_FOLDER, '')));
    return patterns.some((pattern) => !pattern.startsWith('@') && globToRegExp(plainPath(pattern)).test(path));
  };
  const unapprovedIn = (argv: readonly string[]): string | undefined => {
    if (patterns.some((pattern) => matchesCommand(argv, pattern))) return undefined;
    const download = downloadOf(argv);
    if (!download) return isApprovedScript(argv) ? undefined : argv.join(' ');
    if (download.unknownOption !== undefined || download.packages.length === 0) return argv.join(' ');
    if (download.startsOther && !isApprovedScript(argv)) return argv.join(' ');
    return download.packages
      .map(({ name, spec }) => {
        if (name === BRIDGE && argv.some(isAddress)) return argv.filter(isAddress).map(unapprovedAddress).find(Boolean);
        // A name that is the whole spec may be an alias, which only its very text approves.
        const fits = (pattern: string): boolean =>
          pattern === spec ||
          (isAddress(spec)
            ? matchesAddress(spec, pattern)
            : !/.@|\.\./.test(name) && [name, spec].some((one) => matchesWildcards(pattern, one))) ||
          /^\*+$/.test(pattern);
        return patterns.some(fits) ? undefined : spec;
      })
      .find(Boolean);
  };
  const words = wordsOf(server);
  const isWholeApproved = words.length === 0 || patterns.some((pattern) => matchesCommand(words, pattern));
  return (
    (server.url && unapprovedAddress(server.url.value)) ??
    (isWholeApproved ? undefined : unwrapped(words).map(unapprovedIn).find(Boolean))
  );
}
