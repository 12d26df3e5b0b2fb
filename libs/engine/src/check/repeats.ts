import type { Diagnostic, FileResult } from '../finding';
import { groupBy } from '../groups';
import { compareText, foldersUp, isWithin, parentOf } from '../paths';
import { MANIFESTS } from '../project-graph';
import type { SourceFile } from '../source-file';
import type { Workspace } from '../workspace';
import { LINK_AS_TEXT } from './own-rules';

// A file that several links reach is checked under each of its paths, since each tool reads it in its own way. What
// they then have in common is one mistake.

const GRAVITY = { info: 0, warning: 1, error: 2 };

/** Without the message, which names the tool. */
function mistakeOf({ rule, file, line, column, endLine, endColumn }: Diagnostic): string {
  return [rule, line, column, endLine, endColumn, rule === LINK_AS_TEXT.id && file].join();
}

/** Those findings of a link that its target does not have, or has less gravely. */
export function beyondTarget(own: readonly Diagnostic[], target: readonly Diagnostic[]): Diagnostic[] {
  const known = groupBy(target, mistakeOf);
  return own.filter(
    (one) => !known.get(mistakeOf(one))?.some(({ severity }) => GRAVITY[severity] >= GRAVITY[one.severity]),
  );
}

/** Whether a link and its target may belong to two Nx tasks, whose results no single run sees together. */
export function leavesProject({ root, realPath }: SourceFile, workspace: Workspace): boolean {
  const target = parentOf(realPath);
  const apart = [...foldersUp(root), ...foldersUp(target)].filter(
    (one) => !isWithin(root, one) || !isWithin(target, one),
  );
  return apart.some((folder) => MANIFESTS.some((name) => workspace.hasFile(folder, name)));
}

/** Each mistake under one path: where it is gravest, else in the real file, else under the first link. */
export function withoutRepeats(results: readonly FileResult[]): Diagnostic[] {
  const failing = results.filter(({ diagnostics }) => diagnostics.length > 0);
  return [...groupBy(failing, ({ path, sameAs }) => sameAs ?? path).values()].flatMap((alike) => {
    if (alike.length === 1) return alike.flatMap(({ diagnostics }) => diagnostics);
    const all = alike
      .toSorted(
        (a, b) => Number(a.sameAs !== undefined) - Number(b.sameAs !== undefined) || compareText(a.path, b.path),
      )
      .flatMap(({ diagnostics }) => diagnostics);
    return [...groupBy(all, mistakeOf).values()].flatMap((repeats) => {
      const chosen = repeats.reduce((a, b) => (GRAVITY[b.severity] > GRAVITY[a.severity] ? b : a));
      return repeats.filter(({ file }) => file === chosen.file);
    });
  });
}
