import fs from 'node:fs';
import { join } from 'node:path';
import { digestOf, FileSystem, staysInside, type BoundFix } from '@agentlint/api';
import type { EditTarget } from './edits';
import { uriOf } from './locate';
import type { Judged, OpenWorkspace } from './open-workspace';

export function savedText(root: string, path: string): string | undefined {
  return fs.statSync(join(root, path), { throwIfNoEntry: false })?.isFile()
    ? new FileSystem(root).read(path).text
    : undefined;
}

/** The file that a fix changes. Undefined where its text is no longer the one that the fix was made for. */
export function targetOf(fix: BoundFix, from: Judged, workspace: OpenWorkspace): EditTarget | undefined {
  const { root } = from.location;
  if (!staysInside(root, fix.file)) return undefined;
  const open = [from, ...workspace.documents.values()].find(({ location }) => location.realPath === fix.file)?.document;
  const text = open ? open.getText() : savedText(root, fix.file);
  if (fix.basis !== (text === undefined ? undefined : digestOf(text))) return undefined;
  return { uri: open?.uri ?? uriOf(from.location, fix.file), version: open?.version ?? null, text };
}
