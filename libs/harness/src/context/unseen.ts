import {
  childOf,
  foldersUp,
  type Problem,
  type ReferenceContext,
  type SourceFile,
  type Workspace,
} from '@agentlint/engine';
import { listed, type Range } from '@agentlint/syntax';
import { usesTool } from '../in-use';
import type { KindId, Tool, ToolId } from '../tool';
import { toolboxOf } from '../toolbox';
import { contextAtStart } from './context';
import { firstUnseen } from './sight';

/** No tool is started in a dot folder, and a file there is not meant for the others. */
export const IN_DOT_FOLDER = /(?:^|\/)\./;
/** A file there is mostly a sample, a translation or another project's. */
export const NOT_THE_TEAMS =
  /(?:^|\/)(?:examples?|samples?|demos?|assets|vendor(?:ed)?|third[_-]party|external|i18n|locales?|translations?|docs\/[^/]+)(?:\/|$)/;

/** Instructions that a tool never sees. Each is one mistake, found on one file. */
export interface Unseen extends Range, Pick<Problem, 'message' | 'help' | 'severity' | 'fix'> {
  /** The file, and the tools to which a bridge could show it. */
  readonly gap?: { readonly source: string; readonly tools: readonly ToolId[] };
}

/** What explains why a tool misses instructions. Whether it does follows from its load order. */
export interface InstructionHabits {
  /** It reads a file of this name in place of the AGENTS.md beside it. */
  readonly override?: string;
  /** It reads an AGENTS.md in place of a file of this kind beside it. */
  readonly prefersSharedTo?: KindId;
  /** One setting makes it read every file of a name. */
  readonly hasNameSetting?: true;
  /** Where this folder exists, the team has written for the tool, even if nothing in it loads at the start. */
  readonly rulesFolder?: string;
  /** Whether a setting that it may or may not obey names the file. */
  readonly mayBeNamed?: (file: SourceFile, workspace: Workspace) => boolean;
  /** A reason of its own for missing this AGENTS.md. */
  readonly missesShared?: (context: ReferenceContext) => Unseen | undefined;
  /** How this file of its own keeps an AGENTS.md from it. */
  readonly hidesShared?: (context: ReferenceContext) => Unseen | undefined;
}

/** The tools that miss a file, and the first passage that the first of them misses. */
export interface Missed extends Range {
  readonly tools: readonly Tool[];
}

export function isInUse(tool: ToolId, folder: string, { workspace, config }: ReferenceContext): boolean {
  return usesTool(tool, folder, workspace, config.platforms);
}

/** Whether only skills or commands speak for the tool, which installers write for tools that nobody uses. */
export function isUseInDoubt(id: ToolId, { file, workspace, config }: ReferenceContext): boolean {
  if (config.platforms || contextAtStart(id, file.root, workspace).files.length > 0) return false;
  const { files } = toolboxOf(workspace).tool(id);
  const settings = files
    .filter((kind) => kind.role === 'config' && kind.settings && !kind.scope)
    .flatMap(({ patterns }) => patterns);
  return foldersUp(file.root).every((folder) => workspace.firstMatch(folder, settings) === undefined);
}

/** The first passage that the tool misses when started beside the file, if the team uses it there. */
export function passageMissedBy(tool: ToolId, context: ReferenceContext): Range | undefined {
  const { file, workspace } = context;
  return isInUse(tool, file.root, context)
    ? firstUnseen(file, contextAtStart(tool, file.root, workspace), workspace)
    : undefined;
}

/** Asks the tools that pass the test, of those whose load order is known. */
export function missedBy(test: (tool: Tool) => boolean, context: ReferenceContext): Missed | undefined {
  const blind = toolboxOf(context.workspace).tools.flatMap((tool) => {
    const range = tool.load && test(tool) ? passageMissedBy(tool.id, context) : undefined;
    return range ? [{ tool, range }] : [];
  });
  return blind[0] && { ...blind[0].range, tools: blind.map(({ tool }) => tool) };
}

/** Asks the tools that take the AGENTS.md beside this file in its place. */
export function missedForShared(context: ReferenceContext): Missed | undefined {
  return missedBy(({ instructions }) => instructions?.prefersSharedTo === context.file.kind, context);
}

export const namesOf = ({ tools }: Missed): string => listed(tools.map(({ name }) => name));

/** `A never sees`, `A and B never see`. */
export const neverSee = (missed: Missed): string => `${namesOf(missed)} never see${missed.tools.length > 1 ? '' : 's'}`;

/** Whether the tool has instructions of its own in the folder. */
export function readsSomethingIn(tool: ToolId, folder: string, { workspace }: ReferenceContext): boolean {
  if (contextAtStart(tool, folder, workspace).files.some((one) => one.folder === folder)) return true;
  const rules = toolboxOf(workspace).tool(tool).instructions?.rulesFolder;
  return rules !== undefined && workspace.status(childOf(folder, rules)) === 'folder';
}

/** Where one setting would bring in every file of this name, it is one mistake, which another file then reports. */
export function isReportedElsewhere(tool: ToolId, context: ReferenceContext): boolean {
  const { file, workspace } = context;
  const { hasNameSetting, mayBeNamed } = toolboxOf(workspace).tool(tool).instructions ?? {};
  if (!hasNameSetting) return false;
  if (mayBeNamed?.(file, workspace)) return true;
  return foldersUp(file.root)
    .slice(1)
    .some(
      (folder) =>
        workspace.hasFile(folder, file.name) &&
        isInUse(tool, folder, context) &&
        !readsSomethingIn(tool, folder, context),
    );
}
