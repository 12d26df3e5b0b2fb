import { childOf, type Reference, type ReferenceContext } from '@agentlint/engine';
import { jsonAt, kindOf, toolboxOf, type Tool, type Toolbox } from '@agentlint/harness';
import { isShipped } from '@agentlint/harness/audience';
import { asFixes } from '@agentlint/harness/bridges/bridge';
import { instructionBridges } from '@agentlint/harness/bridges/instructions';
import { isFolderInstructions, SHARED_NAME, sharedKind } from '@agentlint/harness/context/kinds';
import {
  IN_DOT_FOLDER,
  isInUse,
  isReportedElsewhere,
  isUseInDoubt,
  missedBy,
  missedForShared,
  namesOf,
  neverSee,
  NOT_THE_TEAMS,
  readsSomethingIn,
  type Missed,
  type Unseen,
} from '@agentlint/harness/context/unseen';
import { rangeOf, stringsOf, valueAt } from '@agentlint/syntax';

/** What this file keeps from the tools in use, or holds and they never see. */
export const unseenInstructions: Reference<readonly Unseen[]> = (context) => {
  const { file, resolve } = context;
  const { tool, toolbox } = kindOf(file);
  if (toolbox.derive(overrideNames).includes(file.name) || IN_DOT_FOLDER.test(file.root)) return [];
  const found = (tool ? unseenToolFile(tool, context) : unseenSharedFile(context)).filter((one) => one !== undefined);
  if (found.length === 0 || resolve(isShipped) || isPublished(context)) return [];
  return NOT_THE_TEAMS.test(file.root)
    ? found.map((one) => ({ ...one, severity: 'info' }))
    : found.map((one) => withBridges(one, context));
};

function withBridges({ gap, ...unseen }: Unseen, context: ReferenceContext): Unseen {
  const { file, workspace } = context;
  if (!gap) return unseen;
  const toolbox = toolboxOf(workspace);
  const source = gap.source === file.path ? file : workspace.open(gap.source, toolbox.derive(sharedKind).id);
  const bridges = gap.tools.flatMap((id) => (source ? instructionBridges(source, toolbox.tool(id), context) : []));
  return { ...unseen, fix: [...new Map(asFixes(bridges).map((fix) => [fix.title, fix])).values()] };
}

/** A package that lists the file among what it publishes wrote it for its users. */
function isPublished({ file, workspace }: ReferenceContext): boolean {
  const published = stringsOf(valueAt(jsonAt(childOf(file.folder, 'package.json'), workspace), 'files'));
  return file.root !== '' && published.some(({ value }) => value.replace(/^\.?\//, '') === file.name);
}

function overrideNames({ tools }: Toolbox): string[] {
  return [...new Set(tools.flatMap(({ instructions }) => instructions?.override ?? []))];
}

/** The ways in which an AGENTS.md misses a tool. */
function unseenSharedFile(context: ReferenceContext): (Unseen | undefined)[] {
  const { file, workspace } = context;
  const toolbox = toolboxOf(workspace);
  // One inside a tool's folder is for that tool alone.
  const overrides = file.root === file.folder ? toolbox.derive(overrideNames) : [];
  return [
    ...overrides.map((name) => overriddenBy(name, context)),
    ...toolbox.tools.map(({ instructions }) => instructions?.missesShared?.(context)),
  ];
}

function overriddenBy(name: string, context: ReferenceContext): Unseen | undefined {
  if (!context.workspace.hasFile(context.file.root, name)) return undefined;
  const missed = missedBy(({ instructions }) => instructions?.override === name, context);
  return (
    missed && {
      ...rangeOf(missed),
      message: `${neverSee(missed)} these instructions: ${name} beside them is read in their place`,
      help: 'Merge the two files. If the override is personal, have git ignore it.',
    }
  );
}

/** The tools' own instruction files, in the order in which they speak for a folder. */
function speakers({ kinds }: Toolbox): { name: string; isPersonal: boolean }[] {
  return kinds
    .filter((kind) => kind.tool && isFolderInstructions(kind))
    .flatMap(({ patterns, personal = [] }) => {
      const rank = (name: string): number => (personal.includes(name) ? 2 : Number(name.includes('/')));
      return patterns
        .toSorted((a, b) => rank(a) - rank(b))
        .map((name) => ({ name, isPersonal: personal.includes(name) }));
    });
}

/** The ways in which one tool's file keeps instructions from a tool. Of a folder's files the first speaks. */
function unseenToolFile(owner: Tool, context: ReferenceContext): (Unseen | undefined)[] {
  const { file, workspace, config } = context;
  const all = toolboxOf(workspace).derive(speakers);
  const place = all.findIndex(({ name }) => childOf(file.root, name) === file.path);
  if (all.slice(0, place).some(({ name, isPersonal }) => !isPersonal && workspace.hasFile(file.root, name))) return [];

  const hides = owner.instructions?.hidesShared?.(context);
  if (all[place]?.isPersonal) return [hides];
  if (!workspace.hasFile(file.root, SHARED_NAME)) {
    const hasNothing = ({ id }: Tool): boolean =>
      id !== owner.id &&
      isInUse(id, file.root, context) &&
      !readsSomethingIn(id, file.root, context) &&
      !isReportedElsewhere(id, context);
    return [hides, anotherToolsFile(missedBy(hasNothing, context), context)];
  }
  // Beside an AGENTS.md, the file holds what is meant for its own tool alone, unless nobody uses that tool.
  return [config.platforms?.includes(owner.id) === false ? anotherToolsFile(missedForShared(context), context) : hides];
}

function anotherToolsFile(missed: Missed | undefined, context: ReferenceContext): Unseen | undefined {
  const { file } = context;
  // A team that writes a package's notes for one tool seldom starts another there.
  const isNested = file.root !== '';
  return (
    missed && {
      ...rangeOf(missed),
      gap: { source: file.path, tools: missed.tools.map(({ id }) => id) },
      severity: isNested || missed.tools.every(({ id }) => isUseInDoubt(id, context)) ? 'info' : undefined,
      message: `${neverSee(missed)} these instructions when started here: ${file.name} is not the file that ${missed.tools.length > 1 ? 'they read' : 'it reads'}`,
      help: `Move them to an AGENTS.md here, and import that from this file. If nobody uses ${namesOf(missed)}, set 'platforms' in agentlint.json.`,
    }
  );
}
