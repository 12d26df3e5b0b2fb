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
} from '@agentlint/engine';
import { isPluginFile, isShipped, isSkill } from '@agentlint/harness/audience';
import { NodeCounter } from '@agentlint/syntax';
import { homesOf, type Stale } from './invocations';
import { mentionsOf, textNear } from './mentions';
import { isMadeElsewhere, spellingsOf } from './other-mentions';
import { pathClaimsOf, type PathClaim } from './path-claims';
import { likelyMeant, searchElsewhere } from './path-search';

export interface StalePath extends Stale {
  /** `case`: it exists in another letter case, which `nearest` has. `bundled`: a skill or plugin should bring it along. */
  readonly fault: 'case' | 'bundled' | 'link' | 'path';
  readonly form: PathClaim['form'];
}

type Verdict = Pick<StalePath, 'fault' | 'nearest'> | undefined;

/** A guess costs several searches. Past this many in one file, a missing path is reported without one. */
const MOST_GUESSES = 1000;

/** What the claims of one file share. */
const progress: Reference<{ guesses: number; readonly live: Map<string, boolean> }> = () => ({
  guesses: 0,
  live: new Map(),
});

/** Links and paths that lead nowhere, from wherever they may be meant. */
export const stalePaths: Reference<readonly StalePath[]> = (context) => {
  const claims = pathClaimsOf(context);
  const verdicts = new Map<string, Verdict>();
  const stale: StalePath[] = [];
  const counter = new NodeCounter('text');
  for (const claim of claims) {
    counter.add();
    const { form, path, folders, snippet } = claim;
    const anchor = claim.anchor?.text ?? '';
    const key = [form, anchor, path, folders, snippet?.used].join('\0');
    if (!verdicts.has(key)) verdicts.set(key, snippet ? judgeMention(claim, context) : judgeLink(claim, context));
    const verdict = verdicts.get(key);
    if (verdict)
      stale.push({ ...verdict, form, name: anchor + path, range: mentionsOf(context.file).inFile(claim.range) });
  }
  return stale;
};

function judgeLink(claim: PathClaim, context: ReferenceContext): Verdict {
  const { file, workspace } = context;
  const bases = basesOf(claim, context);
  const [own] = bases;
  if (own === undefined || !isMissing(claim, bases, context)) return undefined;
  const respelt = inOtherCase(claim, bases, context);
  if (respelt !== undefined) return { fault: 'case', nearest: respelt };

  // From the root, a path whose first folder is not there is an address on a site or a disk.
  const [, top = '', below] = claim.path.split('/');
  if (claim.path.startsWith('/') && below !== undefined && workspace.status(top) !== 'folder') return undefined;
  const base = bases.find((one) => workspace.status(parentOf(targetOf(claim, one))) === 'folder') ?? own;
  const target = targetOf(claim, base);
  const bundled = isSkill(file) && isWithin(target, file.folder);
  return { fault: bundled ? 'bundled' : 'link', nearest: asWritten(guess(target, context), base, claim) };
}

function judgeMention(claim: PathClaim, context: ReferenceContext): Verdict {
  const { file, workspace } = context;
  const bases = basesOf(claim, context);
  const isBundled = (base: string): boolean =>
    claim.anchor
      ? claim.anchor.base !== 'project'
      : isSkill(file) && base === file.folder && isWithin(targetOf(claim, base), base);
  const shipped = context.resolve(isShipped);
  if (shipped && !(claim.snippet?.used && bases.some(isBundled))) return undefined;
  if (!isMissing(claim, bases, context) || isMadeElsewhere(claim.path, file)) return undefined;

  const judged = shipped ? bases.filter(isBundled) : bases;
  const respelt = inOtherCase(claim, judged, context);
  const holdsParent = (base: string): boolean => {
    const parent = parentOf(targetOf(claim, base));
    return workspace.status(parent) === 'folder' || workspace.inOtherCase(parent) !== undefined;
  };
  const base = claim.anchor?.base === 'skill' ? judged[0] : judged.find(holdsParent);
  if (base === undefined || isModuleName(claim, bases, context) || hasLiveSpelling(claim, bases, context))
    return undefined;

  const isNamed = (folder: string): boolean =>
    claim.snippet !== undefined &&
    folder !== '' &&
    textNear(mentionsOf(file).text, claim.snippet.place, claim.range).includes(folder);
  const isFixed = claim.anchor !== undefined || claim.folders !== undefined || claim.path.startsWith('../');
  const elsewhere = isFixed ? undefined : searchElsewhere(resolvePath('', claim.path), isNamed, workspace);
  if (elsewhere?.resolves) return undefined;
  if (respelt !== undefined) return { fault: 'case', nearest: respelt };
  const meant = elsewhere?.deeper ?? guess(targetOf(claim, base), context);
  return { fault: isBundled(base) ? 'bundled' : 'path', nearest: asWritten(meant, base, claim) };
}

function guess(path: string, { resolve, workspace }: ReferenceContext): string | undefined {
  return resolve(progress).guesses++ < MOST_GUESSES ? likelyMeant(path, workspace) : undefined;
}

/** The folders from which the path may be meant, the likeliest first. */
function basesOf({ path, anchor, folders, snippet }: PathClaim, { file }: ReferenceContext): readonly string[] {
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
  return [...new Set([...own, ...homesOf(file)])];
}

function targetOf({ path }: PathClaim, base: string): string {
  return resolvePath(base, path.replace(/^\//, ''));
}

function isMissing(claim: PathClaim, bases: readonly string[], { workspace }: ReferenceContext): boolean {
  const targets = bases.map((base) => targetOf(claim, base));
  // Asking for a file first spares a healthy mention from depending on folders that are not there.
  return (
    !targets.some((path) => workspace.isFile(path)) && targets.every((path) => workspace.status(path) === 'missing')
  );
}

/** The claim as written, in the letter case of the path that exists. */
function inOtherCase(claim: PathClaim, bases: readonly string[], { workspace }: ReferenceContext): string | undefined {
  for (const base of bases) {
    const actual = workspace.inOtherCase(targetOf(claim, base))?.split('/');
    if (!actual) continue;
    const parts = claim.path.split('/').reverse();
    const respelt = parts.map((part) => (part.toLowerCase() === actual.at(-1)?.toLowerCase() ? actual.pop() : part));
    return (claim.anchor?.text ?? '') + respelt.reverse().join('/');
  }
  return undefined;
}

/** `src/utils` may be how `src/utils.ts` is imported. */
function isModuleName(claim: PathClaim, bases: readonly string[], { workspace }: ReferenceContext): boolean {
  if (claim.path.endsWith('/')) return false;
  return bases.some((base) => {
    const target = targetOf(claim, base);
    return workspace.firstMatch(parentOf(target), [`${escapeGlob(nameOf(target))}.*`]) !== undefined;
  });
}

/** A file that lists `ci.yml` beside `ci.yaml`, or two letter cases, offers alternatives. */
function hasLiveSpelling(claim: PathClaim, bases: readonly string[], context: ReferenceContext): boolean {
  const spellings = spellingsOf(claim.path, context.file);
  if (!spellings) return false;
  const { live } = context.resolve(progress);
  const key = [spellings.values().next().value, ...bases].join('\0');
  if (!live.has(key))
    live.set(
      key,
      [...spellings].some((path) => !isMissing({ ...claim, path }, bases, context)),
    );
  return live.get(key) === true;
}

/** A workspace path in the style of the claim. */
function asWritten(meant: string | undefined, base: string, { path, anchor, snippet }: PathClaim): string | undefined {
  if (meant === undefined) return undefined;
  const slash = path.endsWith('/') ? '/' : '';
  if (snippet && !anchor && !isWithin(meant, base) && !path.startsWith('../')) return meant + slash;
  const relative = relativePath(base, meant);
  const lead = relative.startsWith('../') ? '' : (/^\.?\//.exec(path)?.[0] ?? '');
  return (anchor?.text ?? '') + lead + relative + slash;
}
