import {
  childOf,
  foldersUp,
  globBase,
  globToRegExp,
  isLiteralGlob,
  relativePath,
  type SourceFile,
  type Workspace,
} from '@agentlint/engine';
import { filesUnder } from '../context/listing';
import { kindsReadBy } from '../readers';
import type { Tool } from '../tool';
import { toolboxOf, type HarnessKind, type Toolbox } from '../toolbox';
import type { Facet } from './types';

/** The facets that follow from a tool's kinds. Instructions follow from its load order. */
export type DeclaredFacet = Exclude<Facet, 'instructions'>;

const PARTS = { hooks: 'hooks', servers: 'mcp', permissions: 'permissionsIn' } as const;

/** The kinds that give a tool this facet. The hooks and servers of a skill or agent hold only while that runs. */
export function kindsFor(facet: DeclaredFacet, tool: Tool, toolbox: Toolbox): HarnessKind[] {
  const kinds =
    facet === 'skills' || facet === 'agents'
      ? kindsReadBy(tool, facet === 'skills' ? 'skill' : 'agent', toolbox)
      : kindsReadBy(tool, 'config', toolbox).filter((kind) => kind[PARTS[facet]]);
  return kinds.filter(({ scope, plugin }) => scope === undefined && !plugin);
}

/** Each alternative in braces as a pattern of its own, so that no more is listed than the folders that they name. */
export function spelledOut(pattern: string): string[] {
  const [, before, choices, after] = /^(.*?)\{([^{}]*)\}(.*)$/.exec(pattern) ?? [];
  return choices?.split(',').flatMap((choice) => spelledOut(`${before}${choice}${after}`)) ?? [pattern];
}

/** A kind's paths from a folder. One that lies in the folder itself comes before one in the tool's own folder. */
function patternsOf(kind: HarnessKind): string[] {
  return kind.patterns.flatMap(spelledOut).sort((a, b) => Number(a.includes('/')) - Number(b.includes('/')));
}

/** The files of a kind that the tool finds in one folder. It searches and parses another's skills as it does its own. */
export function filesIn(folder: string, kind: HarnessKind, tool: Tool, workspace: Workspace): SourceFile[] {
  const own = kind.tool !== tool && kind.role === 'skill' ? kindsFor('skills', tool, kind.toolbox)[0] : undefined;
  const [ownPattern] = own ? patternsOf(own) : [];
  const below = ownPattern?.slice(globBase(ownPattern).length);
  const reader = own ?? kind;
  const open = (path: string): SourceFile | [] => workspace.open(path, reader.id, folder) ?? [];
  const inPlace = patternsOf(kind)
    .flatMap((pattern) => matchesOf(folder, below === undefined ? pattern : globBase(pattern) + below, workspace))
    .flatMap(open)
    .filter((file) => (reader.accepts?.(file) ?? true) && (reader.isSwitchedOn?.(file, workspace) ?? true));
  return [...inPlace, ...(kind.namedIn?.(folder, workspace) ?? []).flatMap(open)];
}

/** A tool that is started in a folder. */
export interface Start {
  readonly tool: Tool;
  readonly folder: string;
  readonly workspace: Workspace;
  readonly ownFolderOnly?: boolean;
}

/** From the root down. A file that symbolic links give several paths counts once, by the nearest. */
export function filesOfKinds(
  kinds: readonly HarnessKind[],
  { tool, folder, workspace, ownFolderOnly }: Start,
): SourceFile[] {
  const above = ownFolderOnly ? [] : kinds.filter(({ id }) => tool.search?.above.includes(id));
  const seen = new Set<string>();
  const byFolder = foldersUp(folder).map((one) =>
    (one === folder ? kinds : above)
      .flatMap((kind) => filesIn(one, kind, tool, workspace))
      .filter(({ realPath }) => !seen.has(realPath) && seen.add(realPath)),
  );
  return byFolder.reverse().flat();
}

export const filesFor = (facet: DeclaredFacet, start: Start): SourceFile[] =>
  filesOfKinds(kindsFor(facet, start.tool, toolboxOf(start.workspace)), start);

function matchesOf(folder: string, pattern: string, workspace: Workspace): string[] {
  if (isLiteralGlob(pattern)) return [childOf(folder, pattern)];
  const wanted = globToRegExp(pattern);
  return filesUnder(childOf(folder, globBase(pattern)), workspace).filter((path) =>
    wanted.test(relativePath(folder, path)),
  );
}
