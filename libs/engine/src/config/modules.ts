import { lazy } from '@agentlint/syntax';
import { leavesWorkspace, parentOf, resolvePath } from '../paths';
import type { Disk } from '../tree/disk';
import type { Workspace } from '../workspace';
import { sourceOf, TYPESCRIPT_ENDINGS, withTypeScript } from './typescript';

const nodeModule = lazy(() => require('node:module') as typeof import('node:module'));

const ENDINGS = ['', '.js', '.json', '.cjs', '.mjs', ...TYPESCRIPT_ENDINGS, '/index.js', '/index.ts'];
const CODE = /\.[cm]?[jt]s$/;
// A search of the text finds too much, such as a call in a comment, which costs no more than a needless input.
const SPECIFIER = /\b(?:require\s*\(|import\s*\(|from|import)\s*(['"`])([^'"`\n]+)\1/g;
const COMPUTED_SPECIFIER = /\b(?:require|import)\s*\(\s*(?!(['"`])[^'"`$\n]+\1\s*\))|\breadFileSync\b|\breaddirSync\b/;

/** What a search of a module's text finds. Paths are from the workspace root. */
export interface NamedByModule {
  /** The module itself comes first. */
  readonly files: readonly string[];
  /** Those of its files that compute a path, and so may load anything beside them. */
  readonly folders: readonly string[];
}

/** Finds and loads the files that a config names: other configs, and modules with rules. */
export class Modules {
  constructor(
    private readonly workspace: Workspace,
    private readonly disk: Disk,
    private readonly tracePackage?: (specifier: string, from: string) => void,
  ) {}

  /** A path from the naming file's folder, or else a package. */
  resolve(specifier: string, from: string): string | undefined {
    const path = resolvePath(parentOf(from), specifier);
    const local = [...ENDINGS.map((ending) => path + ending), sourceOf(path)].find((one) => this.workspace.isFile(one));
    if (local !== undefined) return local;
    if (!specifier.startsWith('.')) this.tracePackage?.(specifier, from);
    try {
      const resolved = this.requireFrom(from).resolve(specifier);
      return nodeModule().isBuiltin(resolved) ? undefined : this.disk.fromAbsolute(resolved);
    } catch {
      return undefined;
    }
  }

  /** Records what the module's text names, without running any of it. */
  trace(path: string): NamedByModule {
    const files = new Set([path]);
    const folders = new Set<string>();
    for (const file of files) {
      const { text } = this.workspace.readAnywhere(file);
      if (file.endsWith('.json')) continue;
      if (isOwn(file) && COMPUTED_SPECIFIER.test(text)) folders.add(parentOf(file));
      for (const [, , specifier = ''] of text.matchAll(SPECIFIER)) {
        // A package is followed through its own files, but not on into the packages that it uses.
        const isFollowed = specifier !== 'agentlint' && (isOwn(file) || specifier.startsWith('.'));
        const required = isFollowed ? this.resolve(specifier, file) : undefined;
        if (required !== undefined) files.add(required);
      }
    }
    for (const folder of folders) this.workspace.allMatches(folder, ['**/*']);
    return { files: [...files], folders: [...folders] };
  }

  /** The text of all the code that `trace` has recorded. */
  codeOf({ files, folders }: NamedByModule): string {
    const beside = folders.flatMap((folder) => this.workspace.allMatches(folder, ['**/*']));
    const code = [...files, ...beside.filter((file) => CODE.test(file) && this.workspace.isFile(file))];
    return code.map((file) => this.workspace.readAnywhere(file).text).join('\n');
  }

  /** Has the next `load` run the module afresh, so that an edit takes effect in a process that lives on. */
  forget(path: string, { files }: NamedByModule): void {
    const { cache, resolve } = this.requireFrom(path);
    const stale = new Set(files.filter(isOwn).map((file) => resolve(this.disk.absolute(file))));
    for (const file of stale) {
      // Its children include those that it required by a computed path.
      for (const { id } of cache[file]?.children ?? []) if (isOwn(this.disk.fromAbsolute(id))) stale.add(id);
      delete cache[file];
    }
  }

  load(path: string): unknown {
    return withTypeScript(() => this.requireFrom(path)(this.disk.absolute(path)));
  }

  private requireFrom(path: string): NodeJS.Require {
    return nodeModule().createRequire(this.disk.absolute(path));
  }
}

function isOwn(path: string): boolean {
  return !leavesWorkspace(path) && !path.includes('node_modules/');
}
