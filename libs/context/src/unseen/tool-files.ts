import { childOf, foldersUp, type ReferenceContext } from '@agentlint/engine';
import { importsOf } from '@agentlint/harness/imports/index';
import { contextAtStart, contextOf } from '../context';
import { CLAUDE_FALLBACK_NAMES, CLAUDE_LOCAL_NAME, CLAUDE_NAMES } from '../tools/claude';
import { TOOLS, type Tool } from '../types';
import { isInUse, isReportedElsewhere, readsSomethingIn } from './readers';
import { firstUnseen } from './sight';
import type { Unseen } from './types';

/** The tools that take AGENTS.md in place of a CLAUDE.md beside it. */
const PREFER_AGENTS_MD: readonly Tool[] = ['opencode', 'pi'];

/** The ways in which a CLAUDE.md or GEMINI.md keeps instructions from a tool. Of a folder's files the first speaks. */
export function unseenToolFile(context: ReferenceContext): (Unseen | undefined)[] {
  const { file, workspace } = context;
  const first = [...CLAUDE_NAMES, 'GEMINI.md'].map((name) => childOf(file.root, name));
  if (
    first.slice(0, first.indexOf(file.path)).some((path) => !path.endsWith(CLAUDE_LOCAL_NAME) && workspace.isFile(path))
  )
    return [];

  const hides = file.kind === 'claude-md' ? hiddenAgentsMd(context) : undefined;
  if (file.name === CLAUDE_LOCAL_NAME) return [hides];
  if (!workspace.isFile(childOf(file.root, 'AGENTS.md'))) {
    const others = TOOLS.filter((tool) => tool !== file.platform && isInUse(tool, file.root, context));
    return [
      hides,
      unseenBy(
        others.filter((tool) => !readsSomethingIn(tool, file.root, context) && !isReportedElsewhere(tool, context)),
        context,
      ),
    ];
  }
  // Beside an AGENTS.md that Claude Code also sees, a CLAUDE.md holds what is meant for Claude Code alone.
  const claudeIsUnused = file.kind === 'claude-md' && context.config.platforms?.includes('claude') === false;
  return [
    claudeIsUnused
      ? unseenBy(
          PREFER_AGENTS_MD.filter((tool) => isInUse(tool, file.root, context)),
          context,
        )
      : hides,
  ];
}

function unseenBy(
  tools: readonly Tool[],
  { file, workspace }: ReferenceContext,
): (Unseen & { cause: 'another-tools-file' }) | undefined {
  const blind = tools.flatMap((tool) => {
    const range = firstUnseen(file, contextAtStart(tool, file.root, workspace), workspace);
    return range ? [{ tool, range }] : [];
  });
  return blind[0] && { ...blind[0].range, cause: 'another-tools-file', tools: blind.map(({ tool }) => tool) };
}

function hiddenAgentsMd(context: ReferenceContext): Unseen | undefined {
  const { file, workspace, config } = context;
  if (config.platforms?.includes('claude') === false) return undefined;
  // The usual bridges are told without asking what else Claude Code loads.
  const isBridged = (path: string): boolean =>
    workspace.realPath(path) === file.realPath || importsOf(file, 'claude').some((one) => one.path === path);
  const candidates = displacedBy(context).filter((path) => !isBridged(path));
  if (candidates.length === 0) return undefined;

  const loaded = contextOf('claude', file.root, workspace, { local: !workspace.isFile(file.path) });
  const hidden = candidates.find((path) => {
    const other = workspace.open(path, 'agents-md');
    return other && firstUnseen(other, loaded, workspace);
  });
  if (hidden === undefined) return undefined;
  const isPair = hidden === childOf(file.root, 'AGENTS.md') && file.name !== CLAUDE_LOCAL_NAME;
  const inReturn = isPair
    ? unseenBy(
        PREFER_AGENTS_MD.filter((tool) => isInUse(tool, file.root, context)),
        context,
      )
    : undefined;
  return { ...file.lines.rangeOfLine(1), cause: 'hides-agents-md', hidden, tools: inReturn?.tools ?? [] };
}

/** The AGENTS.md files that answer to this file: those beside it, and those that would load but for it. */
function displacedBy({ file, workspace }: ReferenceContext): string[] {
  const existing = (paths: string[]): string[] => paths.filter((path) => workspace.isFile(path));
  const beside = existing(CLAUDE_FALLBACK_NAMES.map((name) => childOf(file.root, name)));
  const foldersAbove = foldersUp(file.root).slice(1).reverse();
  const above = existing(foldersAbove.map((folder) => childOf(folder, 'AGENTS.md')));
  const isLocal = file.name === CLAUDE_LOCAL_NAME;
  if (above.length === 0 && !isLocal) return beside;
  if (foldersAbove.some((folder) => CLAUDE_NAMES.some((name) => workspace.isFile(childOf(folder, name)))))
    return beside;

  // Those below a shared CLAUDE.md each need a CLAUDE.md of their own, and say so themselves.
  const below = isLocal ? workspace.allMatches(file.root, ['*/**/AGENTS.md']) : [];
  const isAlone = (path: string): boolean =>
    !CLAUDE_NAMES.some((name) => workspace.isFile(path.replace(/AGENTS\.md$/, name)));
  return [...beside, ...above, ...below.filter(isAlone)];
}
