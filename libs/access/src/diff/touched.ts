import { isWithin, type Comparison } from '@agentlint/engine';
import { MAX_FILE_BYTES } from '@agentlint/syntax';
import type { Side } from './side';

/** A link may lie in a folder that is itself reached through one. */
const MOST_LINKS_IN_A_ROW = 4;

/** The changed files under each path that leads to them, since a tool knows a file by the name of the link. */
export function touchedPaths(comparison: Comparison, sides: readonly Side[]): string[] {
  const touched = new Set(comparison.changed);
  const links: { path: string; target: string; side: Side }[] = [];
  for (const side of sides) {
    const paths: string[] = [];
    side.tree.forEach(({ type }, path) => type === 'link' && paths.push(path));
    comparison.preload(paths.flatMap((path) => side.tree.get(path) ?? []));
    links.push(...paths.map((path) => ({ path, target: side.workspace.realPath(path), side })));
  }
  const followed = links.filter(({ path, target }) => !isWithin(path, target));
  for (const { path, target, side } of followed) {
    if (sides.every(({ workspace }) => workspace.realPath(path) === target)) continue;
    for (const file of side.tree.keys()) if (isWithin(file, target)) touched.add(path + file.slice(target.length));
  }
  for (let round = 0, fresh = [...touched]; round < MOST_LINKS_IN_A_ROW && fresh.length > 0; round++) {
    const aliases = followed.flatMap(({ path, target }) =>
      fresh.filter((file) => isWithin(file, target)).map((file) => path + file.slice(target.length)),
    );
    fresh = [...new Set(aliases)].filter((alias) => !touched.has(alias));
    for (const alias of fresh) touched.add(alias);
  }
  return [...touched].sort();
}

/** Whether the path has other content, line ends aside. */
export function differs(path: string, base: Side, head: Side): boolean {
  const [a, b] = [base.entry(path), head.entry(path)];
  if (!a || !b || a === b) return a !== b;
  if (a.id !== undefined && a.id === b.id) return false;
  const [old, now] = [a.bytes(), b.bytes()];
  if (old.length > MAX_FILE_BYTES || now.length > MAX_FILE_BYTES) return true;
  // Git may have put carriage returns into the working tree. In a commit they are a change, which can break a script.
  return b.id !== undefined || old.toString('latin1') !== now.toString('latin1').replaceAll('\r\n', '\n');
}
