import { InputError, leavesWorkspace, resolvePath } from '@agentlint/engine';
import { quote } from '@agentlint/syntax';

/** A folder that an option names, from the workspace root. */
export function folderInWorkspace(written: string, noun: string): string {
  const folder = resolvePath('', written.replaceAll('\\', '/'));
  if (!leavesWorkspace(folder)) return folder;
  throw new InputError({ message: `The ${noun} ${quote(written)} must be a path inside the workspace.` });
}
