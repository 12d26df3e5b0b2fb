import { KINDS, leavesWorkspace, type Discovery, type Failure, type SkippedFile, type Subject } from '@agentlint/api';

/** The part of a workspace that falls to one project. */
export interface Share {
  readonly subjects: Subject[];
  readonly skipped: SkippedFile[];
  readonly failures: Failure[];
}

const STAY_WITH_ROOT = new Set(KINDS.filter((kind) => kind.staysWithRoot).map((kind) => kind.id));

export function staysWithRoot(kind: string): boolean {
  return STAY_WITH_ROOT.has(kind);
}

/** Gives each file to exactly one project, by that project's folder. The root always has a share. */
export function sharesOf(found: Discovery, ownerOf: (path: string) => string): Map<string, Share> {
  const shares = new Map<string, Share>();
  const shareAt = (path: string): Share => {
    const folder = leavesWorkspace(path) ? '' : ownerOf(path);
    const share = shares.get(folder) ?? { subjects: [], skipped: [], failures: [] };
    shares.set(folder, share);
    return share;
  };
  shareAt('');
  for (const subject of found.subjects) {
    shareAt(subject.roles.find((role) => staysWithRoot(role.kind))?.root ?? subject.path).subjects.push(subject);
  }
  for (const { file, reason, hidden } of found.skipped) if (!hidden) shareAt(file).skipped.push({ file, reason });
  for (const failure of found.failures) shareAt(failure.file ?? '').failures.push(failure);
  return shares;
}
