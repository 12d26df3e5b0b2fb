import type { Recorder } from './footprint';
import { addTo } from './groups';
import type { Workspace } from './workspace';

/** A table over the whole workspace, such as packages by name. */
export interface Index {
  /** From the workspace root. */
  readonly patterns: readonly string[];
  keysOf(path: string, workspace: Workspace): readonly string[];
}

type Table = ReadonlyMap<string, readonly string[]>;

/** What a workspace asks of one index. `lookup` and `keys` are for `shared`, since every package may ask the same. */
export class IndexQueries {
  constructor(
    private readonly index: Index,
    private readonly workspace: Workspace,
    private readonly recorder: Recorder,
  ) {}

  readonly lookup = (key: string): readonly string[] => {
    const paths = this.unrecordedTable().get(key);
    if (!paths) return this.table().get(key) ?? [];
    if (this.recorder.trail) for (const path of paths) this.workspace.realPath(path);
    return paths;
  };

  readonly keys = (): readonly string[] => [...this.table().keys()].sort();

  hasKey(test: (key: string) => boolean): boolean {
    const [witness] = [...this.unrecordedTable()].find(([key]) => test(key))?.[1] ?? [];
    if (witness === undefined) this.table();
    else this.workspace.realPath(witness);
    return witness !== undefined;
  }

  private table(): Table {
    return this.workspace.shared(this.build, '');
  }

  private unrecordedTable(): Table {
    return this.recorder.noting(undefined, () => this.recorder.aside(() => this.table()));
  }

  private readonly build = (): Table => {
    const table = new Map<string, string[]>();
    for (const path of this.workspace.allMatches('', this.index.patterns)) {
      for (const key of this.index.keysOf(path, this.workspace)) addTo(table, key, path);
    }
    return table;
  };
}
