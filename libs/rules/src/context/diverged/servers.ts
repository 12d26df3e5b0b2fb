import type { Reference } from '@agentlint/engine';
import { harnessOf, kindOf, kindsWhere, type Toolbox } from '@agentlint/harness';
import { isShipped } from '@agentlint/harness/audience';
import { serversIn } from '@agentlint/harness/model/items';
import { kindsFor } from '@agentlint/harness/model/places';
import type { Server, Text } from '@agentlint/harness/model/types';
import { rangeOf, type Range } from '@agentlint/syntax';
import { VARIABLE, withoutDialect } from './dialect';

export const COPIED_SERVER_KINDS = kindsWhere(
  (kind) => kind.tool !== undefined && kindsFor('servers', kind.tool, kind.toolbox).includes(kind),
);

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

/**
 * The servers that differ from each copy of the same name that an earlier tool has in the same folder. The first tool's
 * file so asks nothing, and two files of one tool are layers, not copies.
 */
export const serverDivergences: Reference<ServerDivergence[]> = ({ file, workspace, resolve }) => {
  const { tool, toolbox } = kindOf(file);
  const earlier = tool ? toolbox.tools.slice(0, toolbox.tools.indexOf(tool)) : [];
  const servers = earlier.length > 0 ? serversIn(file).filter(isDefined) : [];
  if (servers.length === 0) return [];
  // By name, then by file: of two entries in one file, the last counts.
  const copies = new Map<string, Map<string, Server>>();
  for (const other of earlier) {
    const theirs = harnessOf(other, file.root, workspace, {
      facets: ['servers'],
      ownFolderOnly: true,
      asWritten: true,
    }).servers;
    for (const copy of theirs.filter(isDefined))
      copies.set(copy.name, (copies.get(copy.name) ?? new Map<string, Server>()).set(copy.file, copy));
  }

  const found = servers.flatMap((server) => {
    const others = [...(copies.get(server.name)?.values() ?? [])];
    const differences = others.map((copy) => differenceFrom(copy, server, toolbox));
    const [first, difference] = [others[0], differences[0]];
    if (!first || !difference || !differences.every(Boolean)) return [];
    return { ...difference, server: server.name, other: first.file, otherLine: first.line };
  });
  return found.length > 0 && resolve(isShipped) ? [] : found;
};

/** An entry with neither only adjusts a server that is defined elsewhere. */
const isDefined = ({ argv, url }: Server): boolean => argv.length > 0 || url !== undefined;

/** `mcp-remote` is how a tool without remote servers reaches one. */
function addressOf({ url, argv }: Server): Server['url'] {
  if (!argv.some(({ value }) => /^mcp-remote(?:@|$)/.test(value))) return url;
  return argv.find(({ value }) => /^https?:/.test(value));
}

function differenceFrom(copy: Server, server: Server, toolbox: Toolbox): Difference | undefined {
  const [mine, theirs] = [addressOf(server), addressOf(copy)];
  if (mine && theirs)
    return differ(mine.value, theirs.value, toolbox) ? { ...rangeOf(mine), part: 'address' } : undefined;
  if (mine ?? theirs) return { ...rangeOf(server), part: 'transport' };

  const [words = [], otherWords = []] = [server, copy].map(({ argv }) =>
    argv.filter(({ value }) => !WITHOUT_MEANING.includes(value)),
  );
  const word = words.find(({ value }, index) => differ(value, otherWords[index]?.value, toolbox));
  if (word || words.length !== otherWords.length) return { ...rangeOf(word ?? server), part: 'command' };

  // A variable that one copy lacks may be passed on by its tool, so only two stated values can disagree.
  const stated = environmentOf(copy);
  for (const [name, variable] of environmentOf(server)) {
    const other = stated.get(name);
    if (other && differ(variable.value, other.value, toolbox)) return { ...rangeOf(variable), part: 'environment' };
  }
  return undefined;
}

/** A variable may hold anything, and some tools have none, so a value that has one differs only by what comes before it. */
function differ(one: string, another: string | undefined, toolbox: Toolbox): boolean {
  if (another === undefined) return true;
  const [a = '', b = ''] = [one, another].map((value) => withoutDialect(value, toolbox).replace(/\/$/, ''));
  const stems = [a, b].map((value) => value.split(VARIABLE)[0] ?? '');
  if ((stems[0] === a) === (stems[1] === b)) return a !== b;
  return stems[0] === a ? !a.startsWith(stems[1] ?? '') : !b.startsWith(stems[0] ?? '');
}

function environmentOf({ environment }: Server): Map<string, Text> {
  return new Map(environment.map((variable) => [variable.name, variable]));
}
