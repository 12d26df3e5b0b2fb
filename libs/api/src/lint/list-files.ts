import { join } from 'node:path';
import {
  buildReport,
  childOf,
  partsOf,
  withPaths,
  type Report,
  type ReportParts,
  type Session,
  type SkippedFile,
} from '@agentlint/engine';
import { HARNESS_KINDS } from '../built-ins';
import { openSession } from '../catalog';
import { planRuns, type LintOptions } from './options';
import { fastGlob } from '../targets/targets';

/** What a run would check and skip, without findings. Unlike a run, it also looks inside ignored folders. */
export async function listFiles(options: LintOptions = {}): Promise<Report> {
  const parts: ReportParts[] = [];
  for (const { target, session: sessionOptions } of planRuns(options)) {
    const session = openSession(sessionOptions);
    const { subjects, skipped, failures, ignoredFolders } = session.discover(target);
    const results = partsOf(await session.check(subjects, options));
    const mentioned = new Set([...subjects.map(({ path }) => path), ...skipped.map(({ file }) => file)]);
    const buried = ignoredFolders
      .flatMap((folder) => harnessFilesIn(folder, session))
      .filter(({ file }) => !mentioned.has(file));
    const all = [...skipped, ...buried, ...(results.skipped ?? [])].map(({ file, reason }) => ({ file, reason }));
    const files = results.files?.map(({ file, kind }) => ({ file, kind }));
    parts.push(
      withPaths(
        { files, skipped: all, failures: [...failures, ...session.ruleFailures, ...(results.failures ?? [])] },
        target.display,
      ),
    );
  }
  return buildReport(...parts);
}

function harnessFilesIn({ file: folder, reason }: SkippedFile, session: Session): SkippedFile[] {
  const harness = new Set(HARNESS_KINDS.map((kind) => kind.id));
  const cwd = join(session.options.root, folder);
  const ignore = ['**/node_modules/**', '**/.git/**'];
  return fastGlob()
    .sync('**', { cwd, ignore, dot: true, followSymbolicLinks: false, suppressErrors: true })
    .map((path) => ({ file: childOf(folder, path), reason }))
    .filter(({ file }) => session.finder.rolesAt(file).some((role) => harness.has(role.kind)));
}
