import { compareText, type SourceFile, type Workspace } from '@agentlint/engine';
import { contextOf } from '../context/context';
import type { ContextOptions } from '../context/types';
import { scriptUsesOf } from '../hooks/script-uses';
import { firesOn } from '../hooks/selects';
import { isSkipped } from '../markdown/losses';
import type { Tool } from '../tool';
import { toolboxOf } from '../toolbox';
import type { Call } from './calls';
import { droppedOf, keptIn, switchedOff } from './dropped';
import { hooksIn, listedIn, permissionsIn, serversIn } from './items';
import { masked } from './masking';
import { filesFor, kindsFor, type DeclaredFacet, type Start } from './places';
import { FACETS, type Facet, type Harness, type Hook, type Listed, type Located, type Server } from './types';

export interface HarnessOptions<F extends Facet> extends ContextOptions {
  /** By default all. The others are not read, and so are no inputs of the asker. */
  readonly facets?: readonly F[];
  /** Leaves out what the folders above give, in every facet but `instructions`. */
  readonly ownFolderOnly?: boolean;
  /** Keeps the secrets, for an asker that compares values and masks what it prints. */
  readonly unmasked?: boolean;
  /** Also lists what the tool drops, unmasked, for a rule that must not report one mistake twice. */
  readonly asWritten?: boolean;
  /** Only the hooks whose matchers fit this call. */
  readonly firedBy?: Call;
}

interface Question extends Start {
  readonly options: HarnessOptions<Facet>;
}

const READERS: { readonly [F in Facet]: (question: Question) => Harness[F] } = {
  instructions: ({ tool, folder, workspace, options }) => contextOf(tool, folder, workspace, options),
  skills: (question) => listed('skills', question),
  agents: (question) => listed('agents', question),
  servers,
  hooks,
  permissions: (question) =>
    kept('permissions', question, permissionsIn).filter(({ isIgnored }) => question.options.asWritten || !isIgnored),
};

/** What a tool has when it is started in a folder. */
export function harnessOf<F extends Facet = Facet>(
  tool: Tool,
  folder: string,
  workspace: Workspace,
  options: HarnessOptions<F> = {},
): Pick<Harness, F | 'unknown' | 'dropped'> {
  const question = { tool, folder, workspace, options, ownFolderOnly: options.ownFolderOnly };
  const wanted: readonly Facet[] = options.facets ?? FACETS;
  const facets = FACETS.filter((facet) => wanted.includes(facet));
  const dropped = options.asWritten ? [] : droppedOf(facets, question);
  const read = (facet: Facet): unknown => {
    const found = READERS[facet](question);
    if ('files' in found || options.unmasked || options.asWritten) return found;
    return masked<Located>(found, workspace, facet === 'hooks' && found.length > 0 ? startedScripts(question) : []);
  };
  const isInDoubt = (facet: Facet): boolean => dropped.some((one) => !one.isCertain && one.facets.includes(facet));
  return {
    ...(Object.fromEntries(facets.map((facet) => [facet, read(facet)])) as Pick<Harness, F>),
    unknown: facets.filter((facet) => !isModelled(facet, question) || isInDoubt(facet)),
    dropped,
  } as Pick<Harness, F | 'unknown' | 'dropped'>;
}

function isModelled(facet: Facet, { tool, folder, workspace, options }: Question): boolean {
  if (tool.partlyModelled?.includes(facet)) return false;
  if (facet === 'instructions') return tool.load !== undefined;
  if (kindsFor(facet, tool, toolboxOf(workspace)).length === 0) return false;
  return tool.search !== undefined || folder === '' || options.ownFolderOnly === true;
}

/** From the root down. */
function kept<Item extends Located>(
  facet: DeclaredFacet,
  question: Question,
  itemsIn: (file: SourceFile) => Item[],
): Item[] {
  return filesFor(facet, question).flatMap((file) =>
    question.options.asWritten ? itemsIn(file) : keptIn(file, facet, question, itemsIn(file)),
  );
}

function hooks(question: Question): Hook[] {
  const { tool, folder, options } = question;
  const { firedBy: call } = options;
  const all = kept('hooks', question, (file) =>
    hooksIn(file, call && ((one) => firesOn(file, one, tool, call, folder))),
  );
  if (all.length > 0 && !options.asWritten && switchedOff(question).hooks) return [];
  return all.sort((a, b) => compareText(a.event, b.event));
}

function startedScripts(question: Question): string[] {
  const paths = filesFor('hooks', question).flatMap((file) => scriptUsesOf(file).map(({ path }) => path));
  return paths.filter((path) => question.workspace.content(path) !== undefined);
}

function servers(question: Question): Server[] {
  const { tool, options } = question;
  const all = kept('servers', question, (file) => serversIn(file, tool));
  const off = all.length > 0 && !options.asWritten ? switchedOff(question).servers : [];
  return byName('servers', all, tool).filter(({ name }) => !off.includes(name));
}

function listed(facet: 'skills' | 'agents', question: Question): Listed[] {
  const files = filesFor(facet, question).filter((file) => question.options.asWritten || !isSkipped(file));
  return byName(facet, files.flatMap(listedIn), question.tool);
}

function byName<Item extends Located & { readonly name: string }>(
  facet: 'skills' | 'agents' | 'servers',
  items: Item[],
  { search }: Tool,
): Item[] {
  items.sort((a, b) => compareText(a.name, b.name) || b.folder.length - a.folder.length);
  if (!search?.nearestWins?.includes(facet)) return items;
  const nearest = new Map(items.toReversed().map(({ name, folder }) => [name, folder]));
  return items.filter(({ name, folder }) => nearest.get(name) === folder);
}
