import { parentOf, resolvePath, type SourceFile, type Workspace } from '@agentlint/engine';
import type { ImportDialect } from './dialects';
import type { Mention } from './mentions';

export { extensionOf, importerOf, type ImportDialect, type Importer } from './dialects';

export interface Import extends Mention {
  /** From the workspace root, which it may leave. Undefined for a path in the home folder. */
  readonly path: string | undefined;
}

/** What the tool takes for an import in this file, in order, whether or not there is such a file. */
export function importsOf(file: SourceFile, dialect: ImportDialect): Import[] {
  const folder = parentOf(dialect.resolvesLinks ? file.realPath : file.path);
  return file.derive(dialect.mentionsIn).map((mention) => ({
    path: mention.written.startsWith('~/') ? undefined : resolvePath(folder, mention.written),
    ...mention,
  }));
}

/** `repeated`: loaded earlier in the walk. `no-file`: missing, a folder, or a path that no rule may judge. */
export type ImportOutcome = 'loaded' | 'repeated' | 'too-deep' | 'wrong-type' | 'no-file';

export interface FollowedImport extends Import {
  /** The file that holds the import. */
  readonly from: SourceFile;
  /** The import of the first file through which this one was reached; itself, in that file. */
  readonly via: Import;
  /** 1 in the first file. */
  readonly hop: number;
  readonly outcome: ImportOutcome;
  /** The tool loads it, but it is past one of agentlint's limits, so what it imports is not known. */
  readonly overLimit?: true;
}

/** Every import that the tool meets from this file on, depth first, which is the order in which it loads them. */
export function followImports(file: SourceFile, dialect: ImportDialect, workspace: Workspace): FollowedImport[] {
  const { kind, hops, loadsType } = dialect;
  const loaded = new Set([file.realPath]);
  const followed: FollowedImport[] = [];

  const tryLoading = (path: string, hop: number, from: SourceFile): ImportOutcome => {
    if (!workspace.isFile(path)) return 'no-file';
    const realPath = workspace.realPath(path);
    if (loaded.has(realPath)) return 'repeated';
    if (loadsType?.(path, from) === false) return 'wrong-type';
    if (hop > hops) return 'too-deep';
    loaded.add(realPath);
    return 'loaded';
  };
  const visit = (from: SourceFile, hop: number, via?: Import): void => {
    for (const one of importsOf(from, dialect)) {
      const outcome = one.path === undefined ? 'no-file' : tryLoading(one.path, hop, from);
      const entry = { from, via: via ?? one, hop, outcome, ...one };
      followed.push(entry);
      if (outcome !== 'loaded' || one.path === undefined) continue;
      const next = workspace.open(one.path, kind);
      if (next) visit(next, hop + 1, via ?? one);
      else if (workspace.content(one.path)?.encoding !== 'binary')
        followed.splice(-1, 1, { ...entry, overLimit: true });
    }
  };
  visit(file, 1);

  const loadedLater = ({ outcome, path = '' }: FollowedImport): boolean =>
    outcome === 'too-deep' && loaded.has(workspace.realPath(path));
  return followed.map((one) => (loadedLater(one) ? { ...one, outcome: 'repeated' } : one));
}
