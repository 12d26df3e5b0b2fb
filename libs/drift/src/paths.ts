import { isWithin, type Reference, type ReferenceContext, type SourceFile } from '@agentlint/engine';
import { kindOf } from '@agentlint/harness';
import { isShipped } from '@agentlint/harness/audience';
import { NodeCounter, textOf } from '@agentlint/syntax';
import type { Stale } from './invocations';
import { isEnglish } from './language';
import { mentionsOf, type Snippet } from './mentions';
import { isFromHere, Neighbours, type Count, type LookedUp } from './neighbours';
import { spellingsOf } from './other-mentions';
import { asWritten, targetOf } from './path-bases';
import { hasInnerSlash, isListed, pathClaimsOf, type PathClaim } from './path-claims';
import { lookUp, type Lookup, type Missing } from './path-lookup';
import { isDistantNamesake, misspeltPath } from './successor';

export interface StalePath extends Stale {
  readonly fault: Missing['fault'];
  readonly form: PathClaim['form'];
  /** Only the sentence says that it should be there, and about half of such paths are examples or another project's. */
  readonly isDoubtful: boolean;
}

interface Weighed {
  readonly stale: readonly StalePath[];
  /** Where most of the file's paths are missing: their count, at the first one that would have been reported. */
  readonly foreign?: Stale & Count;
}

const FEWEST_FOREIGN = 5;
const MOST_SPELLING_CHECKS = 1000;
const REACH = 500;
const OTHER_REPOSITORY =
  /\b(?:in|at|from) (?:\[[^\]]{0,80}\]\(|[<`])?(?:https:\/\/)?(?:github|gitlab)\.com\/[\w.-]+\/\w|\b(?:the|an?|our) (?!(?:same|current|whole|entire|main|local|git|root|project)\b)\S+ (?:repo|repository)\b(?! root)/i;
/** Nobody makes up such a folder, or leaves it off a path into another project. */
const USUAL_FOLDER = /^(?:\.\/)?(?:docs?|scripts|\.\w+)\//;
const TO_BE_COPIED = /(?:^|\/)(?:assets|templates?)(?:\/|$)/;
const REPOSITORY_NAME = /\b(?:from|in|of|at) `([\w-]+)\/[\w-]+`/g;

/** Every missing path of a file, weighed against the others. */
export const weighedPaths: Reference<Weighed> = (context) => {
  const all = lookUpAll(context);
  if (all.every(({ lookup }) => typeof lookup === 'string')) return { stale: [] };
  const neighbours = new Neighbours(all);
  const drifted = all.flatMap(({ claim, lookup }) =>
    typeof lookup !== 'string' && hasDrifted(claim, lookup, neighbours, context) ? { claim, lookup } : [],
  );
  const { live, dead } = neighbours.byOrigin;
  const isForeign = dead >= FEWEST_FOREIGN && dead > 2 * live;
  const isOwn = (one: (typeof drifted)[number]): boolean =>
    isFromHere(one) || isLinkIntoOwnFolder(one.claim, one.lookup, context.file);
  const stale = (isForeign ? drifted.filter(isOwn) : drifted).map(({ claim, lookup }, index) => ({
    ...pointAt(claim, context),
    fault: lookup.fault,
    form: claim.form,
    isDoubtful: isDoubtful(claim, lookup, context.file),
    nearest: lookup.respelt ?? meantBy(claim, lookup, index < MOST_SPELLING_CHECKS, context),
  }));
  const first = isForeign ? drifted.find((one) => !isOwn(one)) : undefined;
  return { stale, foreign: first && { ...pointAt(first.claim, context), ...neighbours.inFile } };
};

/** Links and paths that lead nowhere, from wherever they may be meant. */
export const stalePaths: Reference<readonly StalePath[]> = ({ resolve }) => resolve(weighedPaths).stale;

function lookUpAll(context: ReferenceContext): LookedUp[] {
  const known = new Map<string, Lookup>();
  const counter = new NodeCounter('text');
  return pathClaimsOf(context).map((claim) => {
    counter.add();
    const { form, anchor, path, folders, snippet, fromRoot } = claim;
    const key = [form, anchor?.text, path, folders, snippet?.used, snippet && isListed(snippet), fromRoot].join('\0');
    const lookup = known.get(key) ?? lookUp(claim, context);
    known.set(key, lookup);
    return { claim, lookup };
  });
}

/** Whether the tree gives reason to think that the path should be there. The less the words say, the more it takes. */
function hasDrifted(claim: PathClaim, missing: Missing, neighbours: Neighbours, context: ReferenceContext): boolean {
  const { snippet } = claim;
  const { successor, foldersFound, foldersGone } = missing;
  const beside = neighbours.beside(claim);
  const isOddOneOut = snippet !== undefined && isListed(snippet) && beside.live >= 2 && beside.live > beside.dead;
  if (snippet?.type === 'span' && claim.form === 'path' && !claim.anchor && !hasInnerSlash(claim.path))
    return isOddOneOut;
  if (claim.hedged) {
    // "Not in `old/a.ts` but in `new/a.ts`" is right as it stands.
    if (successor && spellingsOf(successor.path, context.file)) return false;
    return isOddOneOut || (snippet !== undefined && successor?.telling === true);
  }
  if (!snippet) return !isLinkOfCopy(claim, context.file);
  if (isCopiedThere(claim, missing, context.file)) return false;
  // Words that say "for example" or "create" cannot be read here, so the text's form or the tree has to speak.
  const isPlain = isListed(snippet) || (snippet.type === 'block' && isAboutItsProject(context.file));
  const isShown = successor !== undefined || missing.fault !== 'path' || isFromHere({ claim, lookup: missing });
  if (!isPlain && !isShown && !context.file.derive(isEnglish)) return false;
  if (!snippet.used && context.resolve(isShipped)) return beside.live > 0;
  if (isFromHere({ claim, lookup: missing })) return true;
  if (beside.live === 0 && isPlacedElsewhere(claim, context)) return false;
  if (foldersGone === 0 || missing.fault === 'bundled' || isOddOneOut) return true;
  const { live, dead } = neighbours.inFile;
  const isMostlyLive = beside.live >= beside.dead || live > 2 * dead;
  // Skills, agents and commands are often copied from elsewhere, so there a path needs some of its folders.
  if (foldersFound === 0) return snippet.used && isAboutItsProject(context.file);
  return snippet.used || isMostlyLive || (foldersFound > 1 && isListed(snippet));
}

/** A link is meant to be followed, so in a project's instructions one into a folder that is here is about this tree. */
function isLinkIntoOwnFolder(
  { snippet }: PathClaim,
  { foldersFound, foldersGone }: Missing,
  file: SourceFile,
): boolean {
  return !snippet && foldersFound > 0 && foldersGone === 0 && isAboutItsProject(file);
}

/** Instructions among assets are copied into another project, so what lies above them here says nothing. */
function isLinkOfCopy({ path }: PathClaim, file: SourceFile): boolean {
  return path.startsWith('../') && isAboutItsProject(file) && TO_BE_COPIED.test(file.folder);
}

/** The skill has the whole path among its assets, so it names the place of the copy in its user's project. */
function isCopiedThere({ path, anchor }: PathClaim, { fault, successor }: Missing, file: SourceFile): boolean {
  if (fault !== 'bundled' || anchor || !successor?.path.endsWith(`/${path}`)) return false;
  return (
    isWithin(successor.path, file.folder) && TO_BE_COPIED.test(successor.path.slice(file.folder.length, -path.length))
  );
}

function isDoubtful(claim: PathClaim, lookup: Missing, file: SourceFile): boolean {
  const { snippet, form, path } = claim;
  if (!snippet) return false;
  // The whole of a real path follows some other folder, as it would in a checkout somewhere else.
  if (lookup.foldersFound === 0 && path.endsWith(`/${lookup.successor?.path}`)) return true;
  if (isFromHere({ claim, lookup })) return false;
  // Git keeps no empty folder, so the place for files yet to be written is missing too.
  if (path.endsWith('/') && !lookup.successor) return !isListed(snippet) || isInLaterColumn(snippet, file);
  if (isListed(snippet)) return false;
  if (lookup.foldersGone === 0) return lookup.foldersFound === 0 && /\.[cm]?[jt]sx?$/.test(path);
  return !snippet.used || (lookup.foldersFound === 0 && form !== 'script' && !USUAL_FOLDER.test(path));
}

function isInLaterColumn({ place: { block } }: Snippet, file: SourceFile): boolean {
  const before = mentionsOf(file).text.slice(Math.max(0, block.start - REACH), block.start);
  return block.type === 'cell' && /[^\s|]/.test(before.slice(before.lastIndexOf('\n') + 1));
}

function isAboutItsProject(file: SourceFile): boolean {
  return kindOf(file).role === 'instructions';
}

/** Whether its paragraph, or the one before its list, names another repository. */
function isPlacedElsewhere({ place, range }: PathClaim, { file, workspace }: ReferenceContext): boolean {
  const { text } = mentionsOf(file);
  const { block, group } = place;
  const leadIn = block.inList || block.type !== 'paragraph' ? group.leadIn : undefined;
  const around = [
    leadIn ? textOf(text, leadIn).slice(-REACH) : '',
    text.slice(Math.max(block.start, range.start - REACH), range.start),
    text.slice(range.end, Math.min(block.end, range.end + REACH)),
  ].join('\n');
  const isFolder = (name: string): boolean => workspace.firstMatch('', [`**/${name}/**`]) !== undefined;
  return (
    OTHER_REPOSITORY.test(around) || [...around.matchAll(REPOSITORY_NAME)].some(([, owner = '']) => !isFolder(owner))
  );
}

function pointAt({ anchor, path, range }: PathClaim, { file }: ReferenceContext): Stale {
  return { name: (anchor?.text ?? '') + path, range: mentionsOf(file).inFile(range) };
}

function meantBy(
  claim: PathClaim,
  { successor, base, fault, foldersFound, foldersGone }: Missing,
  checksSpelling: boolean,
  context: ReferenceContext,
): string | undefined {
  // Skills give their own pages the same few names.
  const isAnothers = (path: string): boolean =>
    fault === 'bundled' && path.includes('/references/') && !isWithin(path, context.file.folder);
  const target = targetOf(claim, base);
  const isChance = (path: string): boolean =>
    foldersGone === 0 && foldersFound > 1 && !path.endsWith(`/${claim.path}`) && isDistantNamesake(path, target);
  const meant =
    (successor && !isAnothers(successor.path) && !isChance(successor.path) ? successor.path : undefined) ??
    (checksSpelling ? misspeltPath(target, context.workspace) : undefined);
  return asWritten(meant, base, claim);
}
