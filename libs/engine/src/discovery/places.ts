import type { Catalog } from '../catalog';
import type { Cascade } from '../config/cascade';
import { CONFIG_FILE } from '../config/config';
import { failuresOf, type Failure } from '../failure';
import { Trail, type Recorder } from '../footprint';
import type { Area, FileKind, Role, Scope } from '../kind';
import { isWithin, nameOf, parentOf } from '../paths';
import type { FileTree } from '../tree/file-tree';
import type { Folder } from '../tree/folder';
import type { Workspace } from '../workspace';
import { PatternSet, Position, type ActivePattern } from './patterns';

/** Patterns that a scope put in force under a folder. */
export interface OpenArea {
  readonly root: string;
  readonly kind: string;
  readonly patterns: readonly string[];
}

interface ScopedArea extends Area {
  readonly scope: Scope;
}

/** A folder, with all that decides what the files in it are. */
export interface Place {
  readonly folder: Folder;
  readonly position: Position;
  /** Areas whose root is further down. */
  readonly pending: readonly ScopedArea[];
  readonly areas: readonly OpenArea[];
  readonly failures: readonly Failure[];
  /** What the scopes here and above looked at. */
  readonly trail: Trail | undefined;
}

const NONE: readonly never[] = [];

/** Works out each folder's place from its parent's. */
export class Places {
  private readonly top: Position;
  private readonly triggers: readonly (readonly [Scope, readonly string[]])[];
  private readonly triggerNames: ReadonlySet<string>;
  private readonly setsByScope = new Map<string | undefined, PatternSet>();
  private readonly remembered = new Map<string, Place>();

  constructor(
    private readonly catalog: Catalog,
    private readonly tree: FileTree,
    private readonly recorder: Recorder,
    private readonly workspace: Workspace,
    private readonly cascade: Cascade,
  ) {
    for (const [rank, kind] of catalog.kinds.entries()) {
      const set = this.setsByScope.get(kind.scope) ?? new PatternSet();
      this.setsByScope.set(kind.scope, set.add(kind, rank, kind.patterns));
    }
    this.top = new Position(this.setsByScope.get(undefined) ?? new PatternSet());
    this.triggers = catalog.scopes.map((scope) => [scope, scope.markers.map((marker) => marker.replace(/\/.*/, ''))]);
    this.triggerNames = new Set([CONFIG_FILE, ...this.triggers.flatMap(([, names]) => names)]);
  }

  at(path: string): Place {
    let place = this.remembered.get(path);
    if (!place) {
      place =
        path === ''
          ? this.create(this.tree.root, this.top, undefined)
          : this.enter(this.at(parentOf(path)), nameOf(path));
      this.remembered.set(path, place);
    }
    return this.consulted(place);
  }

  enter(parent: Place, name: string): Place {
    return this.consulted(this.create(parent.folder.child(name), parent.position.step(name).below, parent));
  }

  /** The patterns that can match `name` in this place, or something inside it. */
  candidates(place: Place, name: string): readonly ActivePattern[] {
    return place.position.step(name).candidates;
  }

  rolesOf({ position, folder }: Place, name: string): readonly Role[] {
    return position.rolesOf(folder, name);
  }

  private consulted(place: Place): Place {
    if (place.trail) this.recorder.trail?.aside.parts.add(place.trail);
    return place;
  }

  private create(folder: Folder, position: Position, parent: Place | undefined): Place {
    const { path, entries } = folder;
    if (parent && folder.isPlain && parent.pending.length === 0 && !this.holdsTrigger(folder)) {
      const { trail } = parent;
      return { folder, position, pending: NONE, areas: NONE, failures: NONE, trail };
    }
    const scopes = this.triggers.filter(([, names]) => path === '' || names.some((name) => entries.has(name)));
    const throughLink = parent?.folder.entries.get(nameOf(path)) === 'link';
    let pending = parent?.pending.length ? parent.pending.filter((area) => isWithin(area.root, path)) : NONE;
    let trail = parent?.trail;
    const failures: Failure[] = [];

    if (!folder.hidden && (scopes.length > 0 || throughLink || entries.has(CONFIG_FILE))) {
      trail = new Trail();
      if (parent?.trail) trail.parts.add(parent.trail);
      try {
        pending = [...pending, ...this.recorder.within(trail, () => this.open(path, scopes, throughLink))];
      } catch (error) {
        failures.push(...failuresOf(error, path || '.'));
      }
    }
    const here = pending.filter((area) => area.root === path);
    if (here.length === 0) {
      return { folder, position, pending, areas: NONE, failures, trail };
    }
    const sets = [...new Set(here.flatMap((area) => this.setOf(area) ?? []))];
    return {
      folder,
      position: position.with(sets),
      pending: pending.filter((area) => area.root !== path),
      areas: here.flatMap((area) =>
        this.kindsOf(area).map((kind) => ({ root: path, kind: kind.id, patterns: area.patterns ?? kind.patterns })),
      ),
      failures,
      trail,
    };
  }

  private holdsTrigger({ entries }: Folder): boolean {
    for (const name of entries.keys()) if (this.triggerNames.has(name)) return true;
    return false;
  }

  private open(path: string, scopes: Places['triggers'], throughLink: boolean): ScopedArea[] {
    // Nx does not look through a link, so what comes and goes behind it is recorded where it really is.
    if (throughLink) this.recorder.trail?.globs.push({ folder: this.tree.locate(path).path, pattern: '**/*' });
    const config = this.cascade.forFolder(path);
    return scopes.flatMap(([scope]) => scope.open(path, this.workspace, config).map((area) => ({ ...area, scope })));
  }

  private kindsOf({ scope, kind }: ScopedArea): FileKind[] {
    return this.catalog.kinds.filter((one) => (kind === undefined ? one.scope === scope.id : one.id === kind));
  }

  private setOf(area: ScopedArea): PatternSet | undefined {
    if (area.kind === undefined) return this.setsByScope.get(area.scope.id);
    const [kind] = this.kindsOf(area);
    return kind && new PatternSet().add(kind, this.catalog.kinds.indexOf(kind), area.patterns ?? kind.patterns);
  }
}
