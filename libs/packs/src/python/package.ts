import { childOf, isWithin, relativePath, type PathStatus, type SourceFile, type Workspace } from '@agentlint/engine';
import { LimitError, parsePython, type ParsedPython, type PythonImport, type PythonModule } from '@agentlint/syntax';
import { INIT_FILE, MAIN_FILE } from './location';
import type { Manifest } from './manifest';
import { PYTHON_MODULE } from './schema';
import type { PythonSettings } from './settings';
import { isStandard } from './stdlib';

interface Place {
  readonly root: string;
  readonly name: string;
  readonly folder: string;
}

/**
 * A package's files, named from its folder. Listing them makes each an input, so they are parsed only when a rule asks,
 * which spares Nx that work before it hashes. For that to hold, only the constructor may ask about other paths.
 */
export class PythonPackage {
  readonly name: string;
  /** Sorted. */
  readonly files: ReadonlySet<string>;
  readonly initStatus: PathStatus;
  readonly mainStatus: PathStatus;
  private readonly parsed = new Map<string, ParsedPython>();
  private readonly derived = new Map<unknown, unknown>();

  constructor(
    private readonly place: Place,
    readonly settings: PythonSettings,
    readonly manifest: Manifest | undefined,
    private readonly workspace: Workspace,
  ) {
    this.name = place.name;
    this.files = new Set(workspace.filesOfKind(PYTHON_MODULE, place.root).map((path) => this.nameOf(path)));
    this.initStatus = workspace.status(childOf(place.folder, INIT_FILE));
    this.mainStatus = workspace.status(childOf(place.folder, MAIN_FILE));
  }

  nameOf(path: string): string {
    return relativePath(this.place.folder, path);
  }

  /** Throws past a limit. */
  parse(source: SourceFile): ParsedPython {
    let parsed = this.parsed.get(source.path);
    if (!parsed) this.parsed.set(source.path, (parsed = parsePython(source)));
    return parsed;
  }

  /** Undefined where the file is unreadable, binary or too large. */
  textOf(file: string): string | undefined {
    return this.open(file)?.text;
  }

  /** Undefined where the file does not parse, which is a finding of its own. */
  moduleOf(file: string): PythonModule | undefined {
    const source = this.open(file);
    try {
      return source && this.parse(source).module;
    } catch (error) {
      if (error instanceof LimitError) return undefined;
      throw error;
    }
  }

  /** A view of the whole package that its files share. Pass a function that is defined once. */
  derive<T>(view: (whole: PythonPackage) => T): T {
    if (!this.derived.has(view)) this.derived.set(view, view(this));
    return this.derived.get(view) as T;
  }

  isInCore(path: string): boolean {
    return isWithin(path, this.settings.coreFolder);
  }

  /** The imported module as a path without `.py`: empty for the package itself, undefined outside it. */
  targetOf({ module, level }: PythonImport, importer: string): string | undefined {
    if (level === 0)
      return isUnder(module, this.name) ? module.slice(this.name.length + 1).replaceAll('.', '/') : undefined;
    const above = importer.split('/');
    return level > above.length
      ? undefined
      : [...above.slice(0, -level), ...module.split('.')].filter(Boolean).join('/');
  }

  /** The file that importing this path runs. */
  fileFor(target: string): string | undefined {
    return [childOf(target, INIT_FILE), `${target}.py`].find((file) => this.files.has(file));
  }

  /** Whether running the import needs something besides Python and the package. */
  isThirdParty({ module, level, forTypes }: PythonImport): boolean {
    return (
      level === 0 &&
      !forTypes &&
      !isStandard(topLevelOf(module)) &&
      !isUnder(module, this.name) &&
      !isUnder(this.name, module)
    );
  }

  /** The extra that brings an optional dependency. Undefined for every other import. */
  extraFor(imported: PythonImport): string | undefined {
    const declaration = this.isThirdParty(imported) ? this.manifest?.declarationOf(imported) : undefined;
    return declaration?.type === 'optional' ? declaration.extra : undefined;
  }

  private open(file: string): SourceFile | undefined {
    const { folder, root } = this.place;
    return this.files.has(file) ? this.workspace.open(childOf(folder, file), PYTHON_MODULE, root) : undefined;
  }
}

export const isUnder = (module: string, parent: string): boolean =>
  module === parent || module.startsWith(`${parent}.`);
export const topLevelOf = (module: string): string => module.split('.', 1)[0] ?? module;
export const isTest = (file: string): boolean => file.split('/').includes('tests');
