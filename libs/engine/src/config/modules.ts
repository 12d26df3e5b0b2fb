import { lazy } from '@agentlint/syntax';
import { leavesWorkspace, parentOf, resolvePath } from '../paths';
import type { Disk } from '../tree/disk';
import type { Workspace } from '../workspace';

const nodeModule = lazy(() => require('node:module') as typeof import('node:module'));

const ENDINGS = ['', '.js', '.json', '.cjs', '.mjs', '/index.js'];
// A search of the text finds too much, such as a call in a comment, which costs no more than a needless input.
const SPECIFIER = /\b(?:require\s*\(|import\s*\(|from|import)\s*(['"`])([^'"`\n]+)\1/g;
const COMPUTED_SPECIFIER = /\b(?:require|import)\s*\(\s*(?!(['"`])[^'"`$\n]+\1\s*\))|\breadFileSync\b|\breaddirSync\b/;

/** Finds and loads the files that a config names: other configs, and modules with rules. */
export class Modules {
  constructor(
    private readonly workspace: Workspace,
    private readonly disk: Disk,
  ) {}

  /** A path from the naming file's folder, or else a package. */
  resolve(specifier: string, from: string): string | undefined {
    const path = resolvePath(parentOf(from), specifier);
    const local = ENDINGS.map((ending) => path + ending).find((one) => this.workspace.isFile(one));
    if (local !== undefined) return local;
    try {
      const resolved = this.requireFrom(from).resolve(specifier);
      return nodeModule().isBuiltin(resolved) ? undefined : this.disk.fromAbsolute(resolved);
    } catch {
      return undefined;
    }
  }

  /** Records the module and all that it requires, without running any of it. Returns the workspace's own files. */
  trace(path: string, seen = new Set<string>()): string[] {
    if (seen.has(path)) return [];
    seen.add(path);
    const { text } = this.workspace.readAnywhere(path);
    const own = !leavesWorkspace(path) && !path.includes('node_modules/');
    if (own && COMPUTED_SPECIFIER.test(text)) this.workspace.allMatches(parentOf(path), ['**/*']);

    const required = path.endsWith('.json')
      ? []
      : [...text.matchAll(SPECIFIER)].map(([, , specifier = '']) => specifier);
    const files = required
      // A package is followed through its own files, but not on into the packages that it uses.
      .filter((specifier) => specifier !== 'agentlint' && (own || specifier.startsWith('.')))
      .flatMap((specifier) => this.resolve(specifier, path) ?? [])
      .flatMap((file) => this.trace(file, seen));
    return own ? [path, ...files] : files;
  }

  /** Runs the module afresh, so that an edit takes effect in a process that lives on. */
  load(path: string): unknown {
    const load = this.requireFrom(path);
    for (const file of this.trace(path)) delete load.cache[load.resolve(this.disk.absolute(file))];
    return load(this.disk.absolute(path));
  }

  private requireFrom(path: string): NodeJS.Require {
    return nodeModule().createRequire(this.disk.absolute(path));
  }
}
