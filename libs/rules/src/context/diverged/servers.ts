import { childOf, type Reference, type SourceFile } from '@agentlint/engine';
import { isShipped } from '@agentlint/harness/audience';
import { serversOf, type McpServer } from '@agentlint/harness/mcp/view';
import { entriesOf, rangeOf, valueAt, type Range } from '@agentlint/syntax';
import { withoutDialect } from './dialect';

/** A file is compared with those in earlier rows, so a lone .mcp.json asks nothing. */
const FILES = [
  ['.mcp.json', 'claude-mcp'],
  ['.codex/config.toml', 'codex-config'],
  ['.cursor/mcp.json', 'cursor-mcp'],
  ['.gemini/settings.json', 'gemini-settings'],
  ['opencode.json', 'opencode-config'],
  ['opencode.jsonc', 'opencode-config'],
  ['.opencode/opencode.json', 'opencode-config'],
  ['.opencode/opencode.jsonc', 'opencode-config'],
  ['.pi/mcp.json', 'pi-mcp'],
  ['.vscode/mcp.json', 'vscode-mcp'],
] as const;

export const COPIED_SERVER_KINDS = [...new Set(FILES.map(([, kind]) => kind))];

/** Flags with which npx only skips its question. */
const WITHOUT_MEANING = ['-y', '--yes'];

interface Difference extends Range {
  readonly part: 'command' | 'address' | 'transport' | 'environment';
}

export interface ServerDivergence extends Difference {
  readonly server: string;
  readonly other: string;
  readonly otherLine: number;
}

/** The servers that differ from each copy of the same name in an earlier file. */
export const serverDivergences: Reference<ServerDivergence[]> = ({ file, workspace, resolve }) => {
  const earlier = FILES.slice(
    0,
    Math.max(
      0,
      FILES.findIndex(([name]) => childOf(file.root, name) === file.path),
    ),
  );
  if (earlier.length === 0 || serversOf(file).servers.length === 0) return [];
  const copies = new Map<string, { copy: McpServer; source: SourceFile }[]>();
  for (const source of earlier.flatMap(
    ([name, kind]) => workspace.open(childOf(file.root, name), kind, file.root) ?? [],
  )) {
    // Two files of one tool are layers, not copies.
    if (source.kind === file.kind) continue;
    const named = new Map(
      serversOf(source)
        .servers.filter(isDefined)
        .map((copy) => [copy.name, copy]),
    );
    for (const [name, copy] of named) copies.set(name, [...(copies.get(name) ?? []), { copy, source }]);
  }

  const found = serversOf(file)
    .servers.filter(isDefined)
    .flatMap((server) => {
      const others = copies.get(server.name) ?? [];
      const differences = others.map(({ copy }) => differenceFrom(copy, server));
      const [first, difference] = [others[0], differences[0]];
      if (!first || !difference || !differences.every(Boolean)) return [];
      const otherLine = first.source.lines.positionOf(first.copy.entry.keyRange.start).line;
      return { ...difference, server: server.name, other: first.source.path, otherLine };
    });
  return found.length > 0 && resolve(isShipped) ? [] : found;
};

/** An entry with neither only adjusts a server that is defined elsewhere. */
const isDefined = ({ argv, url }: McpServer): boolean => argv.length > 0 || url !== undefined;

/** `mcp-remote` is how a tool without remote servers reaches one. */
function addressOf({ url, argv }: McpServer): McpServer['url'] {
  if (!argv.some(({ value }) => /^mcp-remote(?:@|$)/.test(value))) return url;
  return argv.find(({ value }) => /^https?:/.test(value));
}

function differenceFrom(copy: McpServer, server: McpServer): Difference | undefined {
  const [mine, theirs] = [addressOf(server), addressOf(copy)];
  if (mine && theirs) return differ(mine.value, theirs.value) ? { ...rangeOf(mine), part: 'address' } : undefined;
  if (mine ?? theirs) return { ...server.entry.keyRange, part: 'transport' };

  const [words = [], otherWords = []] = [server, copy].map(({ argv }) =>
    argv.filter(({ value }) => !WITHOUT_MEANING.includes(value)),
  );
  const word = words.find(({ value }, index) => differ(value, otherWords[index]?.value));
  if (word || words.length !== otherWords.length) return { ...rangeOf(word ?? server.entry.keyRange), part: 'command' };

  // A variable that one copy lacks may be passed on by its tool, so only two stated values can disagree.
  const stated = environmentOf(copy);
  for (const [name, { value, range }] of environmentOf(server)) {
    const other = stated.get(name);
    if (other && differ(value, other.value)) return { ...range, part: 'environment' };
  }
  return undefined;
}

/** A variable may hold anything, and Codex has none, so a value that has one differs only by what comes before it. */
function differ(one: string, another: string | undefined): boolean {
  if (another === undefined) return true;
  const [a = '', b = ''] = [one, another].map((value) => withoutDialect(value).replace(/\/$/, ''));
  const stems = [a, b].map((value) => value.split('$VARIABLE')[0] ?? '');
  if ((stems[0] === a) === (stems[1] === b)) return a !== b;
  return stems[0] === a ? !a.startsWith(stems[1] ?? '') : !b.startsWith(stems[0] ?? '');
}

function environmentOf({ node }: McpServer): Map<string, { value: string; range: Range }> {
  const entries = entriesOf(valueAt(node, 'env') ?? valueAt(node, 'environment'));
  return new Map(
    entries.flatMap(({ key, value }) =>
      'value' in value ? [[key, { value: String(value.value), range: rangeOf(value) }]] : [],
    ),
  );
}
