import fs from 'node:fs';
import {
  defectOf,
  FileSystem,
  failuresOf,
  NOT_CHECKED_OUT,
  SourceFile,
  staysInside,
  type Failure,
  type Session,
  type SkippedFile,
  type Subject,
} from '@agentlint/engine';
import { formatKindsOf } from '@agentlint/harness/format-kinds';
import { TOOLBOX } from '@agentlint/tools';
import { HARNESS_KINDS } from '../built-ins';
import { CATALOG, openSession, type OpenOptions } from '../catalog';
import type { Target } from '../targets/targets';

export interface Candidate {
  readonly file: SourceFile;
  /** Why it cannot be parsed: it is not UTF-8, or is past a limit. */
  readonly defect?: string;
}

/** The harness files and those beside them, each once, however many links lead to it. */
export function filesToFormat(
  target: Target,
  options: OpenOptions,
): { files: Candidate[]; skipped: SkippedFile[]; failures: Failure[] } {
  const kinds = [...formatKindsOf(TOOLBOX), ...HARNESS_KINDS];
  const session = openSession(options, { ...CATALOG, kinds });
  const disk = new FileSystem(fs.realpathSync(target.root));
  const found = session.discoverByPlace(target);
  const skipped = found.skipped.map(({ file, reason }) => ({ file, reason }));
  const failures = [...found.failures];
  // A broken config may be the one that ignores a file.
  if (failures.length > 0) return { files: [], skipped, failures };

  const byRealPath = new Map<string, Candidate>();
  for (const subject of found.subjects) {
    const {
      path,
      roles: [role],
    } = subject;
    const kind = kinds.find(({ id }) => id === role?.kind);
    if (!role || !kind || subject.onlyLocked) continue;
    try {
      // Where a link is checked out as a text file, only the workspace can follow it.
      const reached = subject.hidden ? path : session.workspace.realPath(path);
      const reason = whyUnreachable(subject, reached, session, disk);
      if (reason) {
        skipped.push({ file: path, reason });
        continue;
      }
      const realPath = disk.fromAbsolute(fs.realpathSync(disk.absolute(reached)));
      if (byRealPath.has(realPath) && realPath !== path) continue;
      const file = new SourceFile(path, kind, role.root, disk.read(realPath), realPath);
      const config = session.configFor(path);
      if (kind.accepts?.(file, config) !== false)
        byRealPath.set(realPath, { file, defect: defectOf(file)?.problem.message ?? encodingDefectOf(file) });
    } catch (error) {
      failures.push(...failuresOf(error, path));
    }
  }
  return { files: [...byRealPath.values()], skipped, failures };
}

function encodingDefectOf({ encoding, syntax }: SourceFile): string | undefined {
  if (encoding === 'utf-8' || syntax === 'script') return undefined;
  return encoding === 'invalid' ? 'the file is not valid UTF-8' : 'the file is saved as UTF-16, not UTF-8';
}

function whyUnreachable(
  { path, hidden }: Subject,
  reached: string,
  session: Session,
  disk: FileSystem,
): string | undefined {
  if (session.isAbsent(reached)) return NOT_CHECKED_OUT;
  if (!fs.existsSync(disk.absolute(reached))) return 'a link that leads nowhere';
  if (!staysInside(disk.root, reached)) return 'a link to a path outside the workspace';
  if (!fs.statSync(disk.absolute(reached)).isFile()) return 'not a regular file';
  if (hidden) return session.isLinkAsText(path) ? 'a link that is checked out as a text file' : undefined;
  return session.workspace.isFile(path) ? undefined : 'a link to an ignored path';
}
