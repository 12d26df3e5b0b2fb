import { compareText, foldersUp, type SourceFile, type Workspace } from '@agentlint/engine';
import { contextOf } from '../context/context';
import type { ContextOptions } from '../context/types';
import type { Tool } from '../tool';
import { toolboxOf } from '../toolbox';
import { hooksIn, listedIn, permissionsIn, serversIn } from './items';
import { filesIn, kindsFor, type DeclaredFacet } from './places';
import { FACETS, type Facet, type Harness, type Located } from './types';

export interface HarnessOptions<F extends Facet> extends ContextOptions {
  /** By default all. The others are not read, and so are no inputs of the asker. */
  readonly facets?: readonly F[];
  /** Leaves out what the folders above give, in every facet but `instructions`. */
  readonly ownFolderOnly?: boolean;
}

interface Question {
  readonly tool: Tool;
  readonly folder: string;
  readonly workspace: Workspace;
  readonly options: HarnessOptions<Facet>;
}

const READERS: { readonly [F in Facet]: (question: Question) => Harness[F] } = {
  instructions: ({ tool, folder, workspace, options }) => contextOf(tool, folder, workspace, options),
  skills: (question) => byName('skills', listedIn, question),
  agents: (question) => byName('agents', listedIn, question),
  servers: (question) => byName('servers', serversIn, question),
  hooks: (question) =>
    filesByFolder('hooks', question)
      .reverse()
      .flat()
      .flatMap(hooksIn)
      .sort((a, b) => compareText(a.event, b.event)),
  permissions: (question) => filesByFolder('permissions', question).reverse().flat().flatMap(permissionsIn),
};

/** What a tool has when it is started in a folder. */
export function harnessOf<F extends Facet = Facet>(
  tool: Tool,
  folder: string,
  workspace: Workspace,
  options: HarnessOptions<F> = {},
): Pick<Harness, F | 'unknown'> {
  const question = { tool, folder, workspace, options };
  const wanted: readonly Facet[] = options.facets ?? FACETS;
  const facets = FACETS.filter((facet) => wanted.includes(facet));
  return {
    ...(Object.fromEntries(facets.map((facet) => [facet, READERS[facet](question)])) as Pick<Harness, F>),
    unknown: facets.filter((facet) => !isModelled(facet, question)),
  } as Pick<Harness, F | 'unknown'>;
}

function isModelled(facet: Facet, { tool, folder, workspace, options }: Question): boolean {
  if (tool.partlyModelled?.includes(facet)) return false;
  if (facet === 'instructions') return tool.load !== undefined;
  if (kindsFor(facet, tool, toolboxOf(workspace)).length === 0) return false;
  return tool.search !== undefined || folder === '' || options.ownFolderOnly === true;
}

/** Nearest first. A file that symbolic links give several paths counts once. */
function filesByFolder(facet: DeclaredFacet, { tool, folder, workspace, options }: Question): SourceFile[][] {
  const kinds = kindsFor(facet, tool, toolboxOf(workspace));
  const above = options.ownFolderOnly ? [] : kinds.filter(({ id }) => tool.search?.above.includes(id));
  const seen = new Set<string>();
  return foldersUp(folder).map((one) =>
    (one === folder ? kinds : above)
      .flatMap((kind) => filesIn(one, kind, tool, workspace))
      .filter(({ realPath }) => !seen.has(realPath) && seen.add(realPath)),
  );
}

function byName<Item extends Located & { readonly name: string }>(
  facet: 'skills' | 'agents' | 'servers',
  itemsIn: (file: SourceFile) => Item[],
  question: Question,
): Item[] {
  const items = filesByFolder(facet, question)
    .flat()
    .flatMap(itemsIn)
    .sort((a, b) => compareText(a.name, b.name));
  if (!question.tool.search?.nearestWins?.includes(facet)) return items;
  const nearest = new Map(items.toReversed().map(({ name, folder }) => [name, folder]));
  return items.filter(({ name, folder }) => nearest.get(name) === folder);
}
