import {
  childOf,
  foldersUp,
  type ReferenceContext,
  type Session,
  type Subject,
  type Workspace,
} from '@agentlint/engine';
import { toolboxOf, usesTool, type Tool } from '@agentlint/harness';
import { isBridge, syncSettingsOf, type Bridge, type Obstacle } from '@agentlint/harness/bridges/bridge';
import { hasOwnWords, instructionBridges } from '@agentlint/harness/bridges/instructions';
import { contextAtStart } from '@agentlint/harness/context/context';
import { SHARED_NAME, sharedKind, toolInstructionPaths } from '@agentlint/harness/context/kinds';
import { firstUnseen } from '@agentlint/harness/context/sight';
import type { LoadedFile } from '@agentlint/harness/context/types';
import { isToBeShared, type Gap, type Search } from './gap';

/** Each tool, started in each folder with instructions, must see that folder's and those above. */
export function instructionSearches(subjects: readonly Subject[], session: Session): Search[] {
  const toolbox = toolboxOf(session.workspace);
  const kinds = [toolbox.derive(sharedKind).id, ...toolbox.derive(toolInstructionPaths).map(({ kind }) => kind)];
  const roots = subjects.flatMap(({ roles }) => roles.filter(({ kind }) => kinds.some((one) => one === kind)));
  const folders = new Set(
    [...new Set(roots.map(({ root }) => root))].sort().filter((folder) => sourceIn(folder, session)),
  );
  const withFoldersBelow = new Set([...folders].flatMap((folder) => foldersUp(folder).slice(1)));
  // The link that a tool without imports or settings needs also serves the others, so it comes first.
  const hasChoice = ({ bridging }: Tool): number => Number(Boolean(bridging?.importMark ?? bridging?.setting));
  const tools = toolbox.tools.filter(({ bridging }) => bridging).sort((a, b) => hasChoice(a) - hasChoice(b));
  return [...folders].flatMap((start) =>
    foldersUp(start)
      .filter((folder) => folders.has(folder))
      .reverse()
      .flatMap((folder) =>
        tools.map(
          (tool): Search =>
            (now) =>
              gapOf({ tool, start, folder, hasGuidesBelow: withFoldersBelow.has(folder) }, now),
        ),
      ),
  );
}

/** A folder's AGENTS.md is for every tool. Without one, so is the first tool's file that says something. */
function sourceIn(folder: string, session: Session): ReferenceContext | undefined {
  const toolbox = toolboxOf(session.workspace);
  const open = ({ path, kind }: { path: string; kind: string }): ReferenceContext | undefined =>
    session.workspace.hasFile(folder, path)
      ? session.contextFor(childOf(folder, path), { kind, root: folder })
      : undefined;
  const source =
    open({ path: SHARED_NAME, kind: toolbox.derive(sharedKind).id }) ??
    toolbox
      .derive(toolInstructionPaths)
      .flatMap((one) => open(one) ?? [])
      .sort((a, b) => Number(hasOwnWords(b.file)) - Number(hasOwnWords(a.file)))[0];
  return source && isToBeShared(source) ? source : undefined;
}

interface Question {
  readonly tool: Tool;
  readonly start: string;
  /** Of the instructions: the starting folder, or one above. */
  readonly folder: string;
  readonly hasGuidesBelow: boolean;
}

function gapOf(question: Question, session: Session): Gap | undefined {
  const { tool, start, folder } = question;
  const { workspace } = session;
  if (!usesTool(tool.id, start, workspace, session.configFor(childOf(start, SHARED_NAME)).platforms)) return undefined;
  const source = sourceIn(folder, session);
  if (!source || source.config.platforms?.includes(tool.id) === false) return undefined;
  const { file } = source;
  // A team whose settings name the file starts the tool where those lie.
  if (start !== '' && tool.instructions?.mayBeNamed?.(file, workspace)) return undefined;
  if (!firstUnseen(file, contextAtStart(tool.id, start, workspace), workspace)) return undefined;
  const loadedIn = ({ workspace: after }: Session): readonly LoadedFile[] =>
    contextAtStart(tool.id, start, after).files.filter((one) => after.realPath(one.file) === file.realPath);
  return {
    source: file.path,
    tool,
    options: inOrder(instructionBridges(file, tool, source), question, source),
    importNeedsApproval: () => importNeedsApproval(question, workspace),
    isClosedIn: (after) => loadedIn(after).some(({ truncated }) => !truncated),
    cutAtLineIn: (after) => loadedIn(after)[0]?.cutAtLine,
  };
}

const isStartedBelow = ({ folder, hasGuidesBelow }: Question, workspace: Workspace): boolean =>
  hasGuidesBelow || workspace.firstMatch(folder, ['*/**/{package,project}.json']) !== undefined;

const importNeedsApproval = (question: Question, workspace: Workspace): boolean =>
  question.tool.bridging?.importNeedsApproval === true && isStartedBelow(question, workspace);

function inOrder(
  options: readonly (Bridge | Obstacle)[],
  question: Question,
  { workspace, config }: ReferenceContext,
): (Bridge | Obstacle)[] {
  const isPreferred = (option: Bridge | Obstacle): boolean => {
    if (!isBridge(option) || option.way === 'import') return false;
    if (syncSettingsOf(config)?.links === 'always') return option.way === 'link';
    if (option.way === 'link') return importNeedsApproval(question, workspace);
    // A setting spares a new file, but may hold only where it lies.
    return (
      workspace.isFile(option.file) &&
      (question.tool.bridging?.setting?.reach !== 'here' || !isStartedBelow(question, workspace))
    );
  };
  const preferred = options.filter(isPreferred);
  return [...preferred, ...options.filter((option) => !preferred.includes(option))];
}
