import type { Reference, Workspace } from '@agentlint/engine';
import { NOTE, notesSettings } from './settings';

function changesIn(root: string, workspace: Workspace): ReadonlySet<string> {
  return new Set(workspace.uncommitted(root));
}

/** The notes with uncommitted changes that this file answers for: a note for itself, the config for deleted ones. */
export const uncommittedNotes: Reference<readonly string[]> = ({ file, workspace, config }) => {
  if (!notesSettings(config).checks.git) return [];
  const changed = workspace.shared(changesIn, file.root);
  if (file.kind === NOTE) return changed.has(file.path) ? [file.path] : [];
  return [...changed].filter((path) => path.endsWith('.md') && workspace.status(path) === 'missing');
};
