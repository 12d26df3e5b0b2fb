import { parentOf, type Reference, type SourceFile, type Workspace } from '@agentlint/engine';
import { usesTool } from '@agentlint/harness';
import { isShipped } from '@agentlint/harness/audience';
import { contextAtStart } from '@agentlint/harness/context/context';
import type { Context } from '@agentlint/harness/context/types';
import { codexSettings } from './load';

export interface CodexCut {
  /** What Codex loads of the file; 0 where it is dropped whole. */
  readonly kept: number;
  readonly limit: number;
  /** By how much the chain down to its end passes the limit. */
  readonly excess: number;
  /** The files above that spend the rest. */
  readonly above: readonly string[];
  /** The team has files for other tools and none for Codex, and this one does not speak of it. */
  readonly isUnlikely: boolean;
}

const isCut = ({ files }: Context): boolean => files.some((file) => file.truncated);

/** Spares nearly every file a context of its own: sibling folders share the one above them. */
function fitsBelowParent(file: SourceFile, workspace: Workspace): boolean {
  if (file.root === '') return false;
  const parent = parentOf(file.root);
  const settings = workspace.shared(codexSettings, file.root);
  if (settings !== workspace.shared(codexSettings, parent)) return false;
  return contextAtStart('codex', parent, workspace).bytes + file.bytes <= settings.maxBytes;
}

/** How Codex's limit cuts this file short when Codex is started in its folder. */
export const codexCut: Reference<CodexCut | undefined> = ({ file, workspace, config, resolve }) => {
  // AGENTS.md is Codex's own file, so only the config can say that the team does without Codex.
  if (config.platforms?.includes('codex') === false || file.root !== file.folder) return undefined;
  if (file.kind !== 'agents-md' && workspace.hasFile(file.root, 'AGENTS.md')) return undefined;
  if (fitsBelowParent(file, workspace)) return undefined;

  const { files, shadowed, limit = 0 } = contextAtStart('codex', file.root, workspace);
  const own = [...files, ...shadowed].find((one) => one.file === file.path);
  if (!own?.lostBytes || resolve(isShipped)) return undefined;
  const above = files.filter((one) => one.file !== file.path);
  // Through a link above, Codex has read the whole text already.
  if (above.some((one) => workspace.realPath(one.file) === file.realPath)) return undefined;
  const kept = file.bytes - own.lostBytes;
  // A file above that is cut in its own folder has the finding, for all that is lost below it.
  if (kept === 0 && above.some(({ folder }) => isCut(contextAtStart('codex', folder, workspace)))) return undefined;
  const excess = [...files, ...shadowed].reduce((sum, one) => sum + (one.lostBytes ?? 0), 0);
  const isUnlikely = !/\bcodex\b/i.test(file.text) && !usesTool('codex', file.root, workspace, config.platforms);
  return { kept, limit, excess, isUnlikely, above: above.map((one) => one.file) };
};
