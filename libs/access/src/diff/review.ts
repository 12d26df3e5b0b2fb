import {
  foldersUp,
  isLiteralGlob,
  isWithin,
  nameOf,
  parentOf,
  testInputAround,
  type Comparison,
} from '@agentlint/engine';
import { otherReadersOf, toolboxOf, usesTool, type HarnessKind, type Tool, type Toolbox } from '@agentlint/harness';
import type { Effects } from '@agentlint/harness/model/effects';
import { spelledOut } from '@agentlint/harness/model/places';
import { LimitError } from '@agentlint/syntax';
import { distinct, type Finding, type Row } from './rows';
import type { Placed, Side } from './side';
import { touchedPaths } from './touched';

const MANIFEST = /(?:^|\/)(?:project|package)\.json$/;
const NO_EFFECTS = (): Effects => ({});

/** By the folder before a pattern's first wildcard and the ending after its last, or else by its name. */
function mayBeOf(kinds: readonly HarnessKind[]): (path: string) => boolean {
  const sources = kinds
    .flatMap(({ patterns }) => patterns.flatMap(spelledOut))
    .map((pattern) => {
      const parts = (isLiteralGlob(nameOf(pattern)) ? nameOf(pattern) : pattern).split(/[*?]|\[.*\]/);
      const [first, ...rest] = parts.map((part) => part.replace(/[^\w/-]/g, '\\$&'));
      return rest.length > 0 ? `${first}.*${rest.at(-1)}` : first;
    });
  const wanted = new RegExp(`(?:^|/)(?:${distinct(sources).join('|')})$`, 's');
  return (path) => wanted.test(path);
}

/** One comparison in progress: the two sides, what differs between them, and the rows so far. */
export class Review {
  readonly rows: Row[] = [];
  readonly touched: readonly string[];
  readonly toolbox: Toolbox;
  readonly sides: readonly Side[];
  private readonly knownCandidates = new Map<string, readonly string[]>();
  private knownProjects: string[] | undefined;

  constructor(
    readonly base: Side,
    readonly head: Side,
    readonly comparison: Comparison,
  ) {
    this.sides = [base, head];
    this.toolbox = toolboxOf(head.workspace);
    this.touched = touchedPaths(comparison, this.sides);
  }

  placeOf(path: string): Placed | undefined {
    return (this.head.entry(path) && this.head.placeOf(path)) ?? (this.base.entry(path) && this.base.placeOf(path));
  }

  effectsOf(tool: Tool | undefined): Effects {
    return this.toolbox.derive(tool?.effects ?? NO_EFFECTS);
  }

  /** On either side. The head's config has no say, since it could leave a tool out. */
  toolsIn(folder: string): Tool[] {
    const configured = this.configuredIn(folder);
    return this.toolbox.tools.filter(
      ({ id }) =>
        configured?.includes(id) || this.sides.some(({ workspace }) => usesTool(id, folder, workspace, undefined)),
    );
  }

  readersOf({ kind, root }: Placed): Tool[] {
    const others = otherReadersOf(kind);
    const inUse = kind.tool && others.length === 0 ? [] : this.toolsIn(root);
    if (kind.tool) return [kind.tool, ...others.filter((tool) => inUse.includes(tool))];
    return inUse.filter((tool) => others.length === 0 || others.includes(tool));
  }

  /** The folder, and the projects below it. */
  projectsFrom(folder: string): string[] {
    this.knownProjects ??= distinct([...this.head.tree.keys()].filter((path) => MANIFEST.test(path)).map(parentOf));
    const isProject = (one: string): boolean => !/(?:^|\/)(?:\.|node_modules\b)/.test(one) && !testInputAround(one);
    return distinct([folder, ...this.knownProjects.filter((one) => isWithin(one, folder) && isProject(one))]);
  }

  /** Adds rows about a file that tools read. */
  report(path: string, findings: readonly Finding[], place = this.placeOf(path)): void {
    if (findings.length === 0) return;
    const tools = place ? this.readersOf(place) : [];
    const root = place?.root ?? parentOf(path);
    const isInherited = ({ id, role }: HarnessKind): boolean =>
      role === 'instructions' || role === 'rule' || tools.some(({ search }) => search?.above.includes(id));
    const directories = place && isInherited(place.kind) ? this.projectsFrom(root) : [root];
    for (const finding of findings) this.add(path, finding, tools, directories);
  }

  add(path: string, finding: Finding, tools: readonly Tool[], directories: readonly string[]): void {
    const { effect, line = 1 } = finding;
    // No one works in test input, but a tool that is started there obeys it.
    if (effect !== 'widened' && testInputAround(parentOf(path)) !== undefined) return;
    const file = this.fileOf(path);
    this.rows.push({ ...finding, file, line, platforms: tools.map(({ id }) => id), directories });
  }

  /** What a row calls the file, so that the links to it share one. */
  fileOf(path: string): string {
    return [this.head, this.base].find((side) => side.entry(path))?.workspace.realPath(path) ?? path;
  }

  /** A file past a limit must neither stop the review nor pass it. */
  attempt(path: string, work: () => void): void {
    try {
      work();
    } catch (error) {
      if (!(error instanceof LimitError)) throw error;
      this.report(path, [{ effect: 'widened', kind: 'setting', summary: 'is past a limit, so it cannot be compared' }]);
    }
  }

  /** The head's paths that may be of these kinds, by their names alone. That is far cheaper than asking for each. */
  candidates(kinds: readonly HarnessKind[]): readonly string[] {
    const key = kinds.map(({ id }) => id).join();
    const found = this.knownCandidates.get(key) ?? [...this.head.tree.keys()].filter(mayBeOf(kinds));
    this.knownCandidates.set(key, found);
    return found;
  }

  /** Those of the head's files that hold one of these texts. */
  containing(paths: readonly string[], needles: readonly string[]): string[] {
    if (needles.length === 0) return [];
    this.preload(paths, [this.head]);
    const sought = needles.map((needle) => Buffer.from(needle));
    return paths.filter((path) => {
      const bytes = this.head.entry(path)?.bytes();
      // In UTF-16 the second byte of most characters is 0.
      return bytes && (bytes[3] === 0 || bytes[2] === 0 || sought.some((needle) => bytes.includes(needle)));
    });
  }

  /** The head's files of these kinds: in the folders above the paths, and elsewhere if they hold a needle. */
  filesReaching(paths: readonly string[], kinds: readonly HarnessKind[], needles: readonly string[]): string[] {
    if (paths.length === 0) return [];
    const above = new Set(paths.flatMap((path) => foldersUp(parentOf(path))));
    const all = this.candidates(kinds);
    const near = all.filter((path) => above.has(path.replace(/(?:^|\/)(?:\.[^/]+\/.*|[^/]*)$/, '')));
    this.preload(near, [this.head]);
    return distinct([...near, ...this.containing(all, needles)]).filter((path) => {
      const kind = this.head.placeOf(path)?.kind;
      return kind && kinds.includes(kind);
    });
  }

  preload(paths: readonly string[], sides = this.sides): void {
    this.comparison.preload(sides.flatMap((side) => paths.flatMap((path) => side.entry(path) ?? [])));
  }

  private configuredIn(folder: string): readonly string[] | undefined {
    try {
      return this.base.linted.configFor(`${folder}/-`.replace(/^\//, '')).platforms;
    } catch {
      // A mistake in the base's config is no fault of the branch.
      return undefined;
    }
  }
}
