import {
  childOf,
  foldersUp,
  isWithin,
  parentOf,
  relativePath,
  type ReferenceContext,
  type SourceFile,
  type Workspace,
} from '@agentlint/engine';
import { current, toolboxOf, versionOf } from '@agentlint/harness';
import { contextOf } from '@agentlint/harness/context/context';
import { measure } from '@agentlint/harness/context/reading';
import { firstUnseen } from '@agentlint/harness/context/sight';
import { isFullGuide } from '@agentlint/harness/context/sizes';
import {
  isUseInDoubt,
  missedForShared,
  neverSee,
  passageMissedBy,
  type Unseen,
} from '@agentlint/harness/context/unseen';
import { importsOf } from '@agentlint/harness/imports/index';
import { quote } from '@agentlint/syntax';
import { IMPORTS } from './imports';
import { CLAUDE_FALLBACK_NAMES, CLAUDE_LOCAL_NAME, CLAUDE_NAMES, CLAUDE_SHARED_NAMES } from './load';
import { hasText } from './memory';
import { FALLS_BACK_TO_AGENTS_MD } from './memory-versions';

const fallsBack = (file: SourceFile): boolean => current(FALLS_BACK_TO_AGENTS_MD, versionOf(file, 'claude'));

/** An AGENTS.md below a CLAUDE.md, or in a version that reads none. A CLAUDE.md beside it speaks for the two of them. */
export function withoutFallback(context: ReferenceContext): Unseen | undefined {
  const { file, workspace } = context;
  if (hasClaudeMdIn(file.root, workspace)) return undefined;
  const hider = foldersUp(file.root)
    .flatMap((folder) => CLAUDE_SHARED_NAMES.map((name) => childOf(folder, name)))
    .find((path) => hasText(path, workspace));
  if (hider === undefined && fallsBack(file)) return undefined;
  const range = passageMissedBy('claude', context);
  const cause = fallsBack(file)
    ? `${quote(hider ?? '')} turns off the fallback to AGENTS.md`
    : `version ${versionOf(file, 'claude')} does not read AGENTS.md`;
  return (
    range && {
      ...range,
      severity: isUseInDoubt('claude', context) || hasOwnRules(context) ? 'info' : undefined,
      gap: { source: file.path, tools: ['claude'] },
      message: `Claude Code never sees these instructions: ${cause}`,
      help: "Add a CLAUDE.md beside this file with the line '@AGENTS.md'.",
    }
  );
}

/** A team with rules for Claude Code tends to say there what it tells the others in a nested AGENTS.md. */
function hasOwnRules({ file, workspace }: ReferenceContext): boolean {
  const above = foldersUp(file.root).slice(1);
  return above.some((folder) => workspace.status(childOf(folder, '.claude/rules')) === 'folder');
}

export function hiddenAgentsMd(context: ReferenceContext): Unseen | undefined {
  const { file, workspace, config } = context;
  if (config.platforms?.includes('claude') === false) return undefined;
  // The usual bridges are told without asking what else Claude Code loads.
  const isBridged = (path: string): boolean =>
    workspace.realPath(path) === file.realPath || importsOf(file, IMPORTS).some((one) => one.path === path);
  const candidates = displacedBy(context).filter((path) => !isBridged(path));
  if (candidates.length === 0 || !hasText(file.path, workspace)) return undefined;

  const loaded = contextOf(toolboxOf(workspace).tool('claude'), file.root, workspace, {
    approved: true,
    local: !workspace.isFile(file.path),
  });
  const hidden = candidates.find((path) => {
    const other = workspace.open(path, 'agents-md');
    return other && firstUnseen(other, loaded, workspace);
  });
  if (hidden === undefined) return undefined;
  const isPair = hidden === childOf(file.root, 'AGENTS.md') && file.name !== CLAUDE_LOCAL_NAME;
  const missed = isPair ? missedForShared(context) : undefined;
  const inReturn = missed ? `, while ${neverSee(missed)} this one` : '';
  const isAbove = parentOf(hidden) !== file.root && isWithin(file.root, parentOf(hidden));
  const cause = fallsBack(file)
    ? 'this file turns off the fallback to AGENTS.md'
    : `version ${versionOf(file, 'claude')} reads no AGENTS.md that is not imported`;
  const ownBytes = loaded.files.reduce((sum, one) => sum + (one.folder === file.root ? one.bytes : 0), 0);
  // A guide for each tool, or for each package, may be what the team wants.
  const isWanted = (isPair || isAbove) && isFullGuide(ownBytes, measure(hidden, workspace).bytes);
  return {
    ...file.lines.rangeOfLine(1),
    severity: isWanted ? 'info' : undefined,
    gap: { source: hidden, tools: ['claude'] },
    message: `${cause}, so Claude Code${isAbove ? ', started here,' : ''} never sees ${quote(hidden)}${inReturn}`,
    help: isAbove
      ? `Add ${quote(childOf(parentOf(hidden), 'CLAUDE.md'))} with the line '@AGENTS.md'.`
      : `Add the line ${quote(`@${relativePath(file.folder, hidden)}`)} here, and keep what every tool needs in that file.`,
  };
}

/** The AGENTS.md files that answer to this file: those beside it, and those that would load but for it. */
function displacedBy({ file, workspace }: ReferenceContext): string[] {
  const beside = CLAUDE_FALLBACK_NAMES.filter((name) => workspace.hasFile(file.root, name)).map((name) =>
    childOf(file.root, name),
  );
  const parent = file.root === '' ? undefined : parentOf(file.root);
  const above = parent === undefined ? [] : workspace.shared(agentsMdDownTo, parent);
  const isLocal = file.name === CLAUDE_LOCAL_NAME;
  if ((above.length === 0 && !isLocal) || !fallsBack(file)) return beside;
  if (parent !== undefined && workspace.shared(hasClaudeMdDownTo, parent)) return beside;

  // Those below a shared CLAUDE.md each need a CLAUDE.md of their own, and say so themselves.
  const below = isLocal ? workspace.allMatches(file.root, ['*/**/AGENTS.md']) : [];
  const isAlone = (path: string): boolean =>
    !CLAUDE_NAMES.some((name) => workspace.isFile(path.replace(/AGENTS\.md$/, name)));
  return [...beside, ...above, ...below.filter(isAlone)];
}

function agentsMdDownTo(folder: string, workspace: Workspace): readonly string[] {
  const paths = foldersUp(folder).map((one) => childOf(one, 'AGENTS.md'));
  return paths.reverse().filter((path) => workspace.isFile(path));
}

function hasClaudeMdDownTo(folder: string, workspace: Workspace): boolean {
  return foldersUp(folder)
    .reverse()
    .some((one) => hasClaudeMdIn(one, workspace));
}

function hasClaudeMdIn(folder: string, workspace: Workspace): boolean {
  return CLAUDE_NAMES.some((name) => workspace.hasFile(folder, name) && hasText(childOf(folder, name), workspace));
}
