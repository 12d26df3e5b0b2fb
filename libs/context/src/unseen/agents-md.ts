import { childOf, foldersUp, type ReferenceContext } from '@agentlint/engine';
import type { Range } from '@agentlint/syntax';
import { contextAtStart } from '../context';
import { CLAUDE_NAMES, CLAUDE_SHARED_NAMES } from '../tools/claude';
import type { Tool } from '../types';
import { isInUse, isReportedElsewhere, readsSomethingIn } from './readers';
import { firstUnseen } from './sight';
import type { Unseen } from './types';

/** The ways in which an AGENTS.md misses a tool. A CLAUDE.md beside it speaks for the two of them. */
export function unseenAgentsMd(context: ReferenceContext): (Unseen | undefined)[] {
  const isForClaudeAlone = context.file.root !== context.file.folder;
  return isForClaudeAlone
    ? [withoutFallback(context)]
    : [withoutFallback(context), overridden(context), notNamedForGemini(context)];
}

function unseenBy(tool: Tool, context: ReferenceContext): Range | undefined {
  const { file, workspace } = context;
  return isInUse(tool, file.root, context)
    ? firstUnseen(file, contextAtStart(tool, file.root, workspace), workspace)
    : undefined;
}

function withoutFallback(context: ReferenceContext): Unseen | undefined {
  const { file, workspace } = context;
  if (CLAUDE_NAMES.some((name) => workspace.isFile(childOf(file.root, name)))) return undefined;
  const hider = foldersUp(file.root)
    .flatMap((folder) => CLAUDE_SHARED_NAMES.map((name) => childOf(folder, name)))
    .find((path) => workspace.isFile(path));
  const range = hider === undefined ? undefined : unseenBy('claude', context);
  return range && hider !== undefined ? { ...range, cause: 'no-fallback', hider } : undefined;
}

function overridden(context: ReferenceContext): Unseen | undefined {
  if (!context.workspace.isFile(childOf(context.file.root, 'AGENTS.override.md'))) return undefined;
  const blind = (['codex', 'pi'] as const).flatMap((tool) => {
    const range = unseenBy(tool, context);
    return range ? [{ tool, range }] : [];
  });
  return blind[0] && { ...blind[0].range, cause: 'overridden', tools: blind.map(({ tool }) => tool) };
}

function notNamedForGemini(context: ReferenceContext): Unseen | undefined {
  const range = unseenBy('gemini', context);
  if (!range || isReportedElsewhere('gemini', context)) return undefined;
  return {
    ...range,
    cause: 'not-named-for-gemini',
    hasOwnFile: readsSomethingIn('gemini', context.file.root, context),
  };
}
