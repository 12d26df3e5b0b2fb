import {
  childOf,
  foldersUp,
  isWithin,
  nameOf,
  parentOf,
  resolvePath,
  type Reference,
  type ReferenceContext,
} from '@agentlint/engine';
import { isShipped, isSkill } from '@agentlint/harness/audience';
import { mentionsOf, textNear } from './mentions';
import { isMadeElsewhere } from './other-mentions';
import { PACKAGES_BY_NAME } from './packages';
import {
  basesOf,
  hasLiveSpelling,
  inOtherCase,
  isFolderInAnyCase,
  isModuleName,
  presenceOf,
  targetOf,
} from './path-bases';
import { hasInnerSlash, isListed, type PathClaim } from './path-claims';
import { searchElsewhere } from './path-search';
import { successorOf, type Successor } from './successor';

/** What the tree has of a path that is in none of the places where it may be meant. */
export interface Missing {
  /** `case`: it exists in another letter case, which `respelt` has. `bundled`: a skill or plugin should bring it along. */
  readonly fault: 'case' | 'bundled' | 'link' | 'path';
  readonly respelt?: string;
  /** The folder from which the most of it is there. */
  readonly base: string;
  /** How many of the folders that it names are there, and how many are not. */
  readonly foldersFound: number;
  readonly foldersGone: number;
  readonly successor?: Successor;
}

/** `unjudged` is no evidence either way: an ignored path, say, or words that only look like one. */
export type Lookup = 'there' | 'unjudged' | Missing;

/** A search costs several questions. Past this many in one file, a missing path has no successor. */
const MOST_SEARCHES = 1000;
const searches: Reference<{ count: number }> = () => ({ count: 0 });

const FILE_OR_FOLDER = /\/$|[^/.]\.[a-z]\w{0,7}$/;

export function lookUp(claim: PathClaim, context: ReferenceContext): Lookup {
  return claim.snippet ? lookUpMention(claim, context) : lookUpLink(claim, context);
}

function lookUpLink(claim: PathClaim, context: ReferenceContext): Lookup {
  const { file, workspace } = context;
  const bases = basesOf(claim, context);
  const presence = presenceOf(claim, bases, context);
  if (presence !== 'missing') return presence;
  const place = deepestPlace(claim, bases, context);
  const respelt = inOtherCase(claim, bases, context);
  if (respelt !== undefined) return { ...place, fault: 'case', respelt };

  // From the root, a path whose first folder is not there is an address on a site or a disk.
  const [, top = '', below] = claim.path.split('/');
  if (claim.path.startsWith('/') && below !== undefined && workspace.status(top) !== 'folder') return 'unjudged';
  // A published skill that links to `.github/…` means its user's.
  if (/^\.\w[^/]*\//.test(claim.path) && context.resolve(isShipped)) return 'unjudged';
  const bundled = isSkill(file) && isWithin(targetOf(claim, place.base), file.folder);
  return { ...place, fault: bundled ? 'bundled' : 'link', successor: search(claim, place.base, context) };
}

function lookUpMention(claim: PathClaim, context: ReferenceContext): Lookup {
  const { file } = context;
  const bases = basesOf(claim, context);
  const isBundled = (base: string): boolean =>
    claim.anchor
      ? claim.anchor.base !== 'project'
      : isSkill(file) && base === file.folder && isWithin(targetOf(claim, base), base);
  const shipped = context.resolve(isShipped);
  // `./configure.sh` in a skill for other repositories is one of theirs.
  const mayBeOwn =
    claim.snippet &&
    (claim.snippet.used || isListed(claim.snippet)) &&
    (claim.anchor || hasInnerSlash(claim.path)) &&
    bases.some(isBundled);
  if (shipped && !mayBeOwn) return 'unjudged';
  const presence = presenceOf(claim, bases, context);
  if (presence !== 'missing') return presence;
  if (isMadeElsewhere(claim.path, file)) return 'unjudged';

  const judged = shipped ? bases.filter(isBundled) : bases;
  const place = deepestPlace(claim, judged, context);
  if (!FILE_OR_FOLDER.test(claim.path) && !claim.anchor && !isLikelyPath(claim, place, context)) return 'unjudged';
  if (isModuleName(claim, bases, context) || hasLiveSpelling(claim, bases, context)) return 'there';

  const isFixed = claim.anchor !== undefined || claim.folders !== undefined || claim.path.startsWith('../');
  const path = resolvePath('', claim.path);
  const { resolves = false, below = [] } = isFixed ? {} : searchElsewhere(path, context.workspace);
  const near = below.length > 0 ? textNear(mentionsOf(file).text, claim.place, claim.range) : '';
  // The author has left off the start of a longer path, if its folder is not at the top or several folders have it.
  const isShortened =
    claim.form !== 'script' && below.length > (place.foldersGone > 0 || !hasInnerSlash(claim.path) ? 0 : 1);
  if (resolves || isShortened || below.some((folder) => folder !== '' && near.includes(folder))) return 'there';

  const respelt = inOtherCase(claim, judged, context);
  if (respelt !== undefined) return { ...place, fault: 'case', respelt };
  const [only, another] = below;
  const successor =
    only !== undefined && another === undefined
      ? { path: childOf(only, path), telling: false }
      : search(claim, place.base, context);
  const isOwn = isBundled(place.base) && (place.foldersGone === 0 || isSupportFile(claim));
  // `[id]` is a real name in a folder that exists, and otherwise a stand-in.
  const isStandIn = place.foldersGone > 0 && claim.path.includes('[') && !successor?.telling;
  // Written from the root, this is a checkout beside the repository.
  const isSibling = /^\.\.\/\w/.test(claim.path) && place.foldersFound === 0 && !successor?.telling;
  if (isStandIn || isSibling || (shipped && !isOwn)) return 'unjudged';
  return { ...place, fault: isOwn ? 'bundled' : 'path', successor };
}

/** Only a skill has such a path, so it is the skill's own even where the folder is gone. */
function isSupportFile({ anchor, path }: PathClaim): boolean {
  return anchor?.base === 'skill' || /^(?:\.\/)?references\/.*\.md$/.test(path);
}

/** Without an extension or a final slash, `a/b` may as well be a branch, a pair of words or what a package exports. */
function isLikelyPath(
  { path, form }: PathClaim,
  { foldersFound, foldersGone }: Place,
  { workspace }: ReferenceContext,
): boolean {
  const isRooted = foldersGone === 0 || (foldersFound > 0 && foldersFound + foldersGone >= 3);
  const [first = ''] = path.split('/');
  return form === 'script' || (isRooted && workspace.lookup(PACKAGES_BY_NAME, first).length === 0);
}

type Place = Pick<Missing, 'base' | 'foldersFound' | 'foldersGone'>;

function deepestPlace(claim: PathClaim, bases: readonly string[], { workspace }: ReferenceContext): Place {
  const folders = claim.path.split('/').filter((part) => !/^\.{0,2}$/.test(part)).length - 1;
  const parents = bases.map((base) => ({ base, above: foldersUp(parentOf(targetOf(claim, base))) }));
  for (let gone = 0; gone < folders; gone++) {
    const found = parents.find(({ above }) => isFolderInAnyCase(above[gone] ?? '', workspace));
    if (found) return { base: found.base, foldersFound: folders - gone, foldersGone: gone };
  }
  return { base: bases[0] ?? '', foldersFound: 0, foldersGone: Math.max(0, folders) };
}

function search(claim: PathClaim, base: string, { resolve, workspace }: ReferenceContext): Successor | undefined {
  const target = targetOf(claim, base);
  return nameOf(target) && resolve(searches).count++ < MOST_SEARCHES ? successorOf(target, base, workspace) : undefined;
}
