import { Changes, digestOf, writeBridges, type BoundFix } from '@agentlint/api';
import { Command } from 'vscode-languageserver';
import { savedText, targetOf } from './fix-target';
import type { Workspaces } from './workspaces';

/** For what no text edit can do: an executable bit, an encoding, line ends, a symbolic link. */
export const FIX_ON_DISK = 'agentlint.fixOnDisk';

export const keyOf = (fix: BoundFix): string => digestOf(JSON.stringify(fix));

/** It only names the fix, so the server writes nothing but what a rule offers at that moment. */
export function commandFor(uri: string, fix: BoundFix): Command {
  return Command.create(fix.title, FIX_ON_DISK, uri, keyOf(fix));
}

/** Returns the reason, if the fix was not made. */
export async function fixOnDisk(workspaces: Workspaces, [uri, key]: readonly unknown[]): Promise<string | undefined> {
  const workspace = workspaces.holding(String(uri));
  const judged = await workspace?.current(String(uri));
  const diagnostic = judged?.diagnostics.find(({ fixes }) => fixes.some((fix) => keyOf(fix) === key));
  const fix = diagnostic?.fixes.find((one) => keyOf(one) === key);
  const target = workspace && judged && fix && targetOf(fix, judged, workspace);
  if (!target) return 'the file has changed since this fix was offered, so it was not made.';

  const { root } = judged.location;
  if (fix.link) {
    const [failure] = writeBridges(root, { texts: [], links: [{ path: fix.file, target: fix.link }] });
    workspace.schedule();
    return failure && `${fix.file} ${failure.message}`;
  }
  const saved = savedText(root, fix.file);
  // An executable bit or an encoding suits whatever text is saved. Edits suit only the text that they were made for.
  const needsSaving = fix.edits?.length ? saved !== target.text : saved === undefined;
  if (needsSaving) return `save ${fix.file} first: this fix changes the file on disk.`;

  const changes = new Changes(root);
  const basis = saved === undefined ? undefined : digestOf(saved);
  changes.apply([{ fixes: [{ ...fix, only: undefined, basis }] }], false);
  changes.write();
  workspace.schedule();
  const [failure] = changes.failures;
  return failure && `${fix.file} ${failure.message}`;
}
