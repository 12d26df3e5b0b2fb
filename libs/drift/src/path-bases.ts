import {
  escapeGlob,
  foldersUp,
  isWithin,
  leavesWorkspace,
  nameOf,
  parentOf,
  relativePath,
  resolvePath,
  type Reference,
  type ReferenceContext,
  type Workspace,
} from '@agentlint/engine';
import { isPluginFile, isSkill } from '@agentlint/harness/audience';
import { homesOf } from './invocations';
import { spellingsOf } from './other-mentions';
import type { PathClaim } from './path-claims';

/** The folders from which the path may be meant, the likeliest first. */
export function basesOf(
  { path, anchor, folders, snippet, fromRoot }: PathClaim,
  { file }: ReferenceContext,
): readonly string[] {
  if (anchor?.base === 'skill') return isSkill(file) ? [file.folder] : [];
  if (anchor?.base === 'plugin') return isPluginFile(file) ? [file.root] : [];
  if (anchor) return homesOf(file);
  if (path.startsWith('/')) return foldersUp(file.root).reverse();
  const own = [file.folder, parentOf(file.realPath)];
  if (folders) return [...new Set([...folders, ...(isSkill(file) ? own : [])])];
  // A command runs where the agent stands, so outside a link `../` may start there too.
  if (path.startsWith('../'))
    return [...new Set([...own, ...(snippet ? [file.root] : [])])].filter(
      (base, index) => index === 0 || !leavesWorkspace(resolvePath(base, path)),
    );
  return [...new Set(fromRoot ? [...homesOf(file), ...own] : [...own, ...homesOf(file)])];
}

export function targetOf({ path }: PathClaim, base: string): string {
  return resolvePath(base, path.replace(/^\//, ''));
}

/** `unjudged` where clones may differ on one of the places, and none has it for sure. */
export function presenceOf(
  claim: PathClaim,
  bases: readonly string[],
  { workspace }: ReferenceContext,
): 'there' | 'missing' | 'unjudged' {
  const targets = bases.map((base) => targetOf(claim, base));
  // Asking for a file first spares a healthy mention from depending on folders that are not there.
  if (targets.some((path) => workspace.isFile(path))) return 'there';
  for (const path of targets) {
    const status = workspace.status(path);
    if (status !== 'missing') return status === 'unjudged' ? status : 'there';
  }
  return targets.length > 0 ? 'missing' : 'unjudged';
}

/** Asked once for each folder: the search reads every name in the one above, which may hold all the packages. */
export function isFolderInAnyCase(folder: string, workspace: Workspace): boolean {
  return folder === '' || workspace.shared(findFolder, folder);
}

function findFolder(folder: string, workspace: Workspace): boolean {
  if (workspace.status(folder) === 'folder') return true;
  return isFolderInAnyCase(parentOf(folder), workspace) && workspace.inOtherCase(folder) !== undefined;
}

/** The claim as written, in the letter case of the path that exists. */
export function inOtherCase(
  claim: PathClaim,
  bases: readonly string[],
  { workspace }: ReferenceContext,
): string | undefined {
  for (const base of bases) {
    if (!isFolderInAnyCase(parentOf(targetOf(claim, base)), workspace)) continue;
    const actual = workspace.inOtherCase(targetOf(claim, base))?.split('/');
    if (!actual) continue;
    const parts = claim.path.split('/').reverse();
    const respelt = parts.map((part) => (part.toLowerCase() === actual.at(-1)?.toLowerCase() ? actual.pop() : part));
    return (claim.anchor?.text ?? '') + respelt.reverse().join('/');
  }
  return undefined;
}

/** `src/utils` may be how `src/utils.ts` is imported. */
export function isModuleName(claim: PathClaim, bases: readonly string[], { workspace }: ReferenceContext): boolean {
  if (claim.path.endsWith('/')) return false;
  return bases.some((base) => {
    const target = targetOf(claim, base);
    return workspace.firstMatch(parentOf(target), [`${escapeGlob(nameOf(target))}.*`]) !== undefined;
  });
}

const liveSpellings: Reference<Map<string, boolean>> = () => new Map();

/** A file that lists `ci.yml` beside `ci.yaml`, or two letter cases, offers alternatives. */
export function hasLiveSpelling(claim: PathClaim, bases: readonly string[], context: ReferenceContext): boolean {
  const spellings = spellingsOf(claim.path, context.file);
  if (!spellings) return false;
  const live = context.resolve(liveSpellings);
  const key = [spellings.values().next().value, ...bases].join('\0');
  if (!live.has(key))
    live.set(
      key,
      [...spellings].some((path) => presenceOf({ ...claim, path }, bases, context) !== 'missing'),
    );
  return live.get(key) === true;
}

/** A workspace path in the style of the claim. */
export function asWritten(
  meant: string | undefined,
  base: string,
  { path, anchor, snippet }: PathClaim,
): string | undefined {
  if (meant === undefined) return undefined;
  const slash = path.endsWith('/') ? '/' : '';
  if (snippet && !anchor && !isWithin(meant, base) && !path.startsWith('../')) return meant + slash;
  const relative = relativePath(base, meant);
  const lead = relative.startsWith('../') ? '' : (/^\.?\//.exec(path)?.[0] ?? '');
  return (anchor?.text ?? '') + lead + relative + slash;
}
