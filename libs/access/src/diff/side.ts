import { decode, MAX_FILE_BYTES } from '@agentlint/syntax';
import type { Session, Snapshot, SourceFile, Tree, TreeEntry, Workspace } from '@agentlint/engine';
import { isHarnessKind, type HarnessKind } from '@agentlint/harness';
import { maskedText } from '@agentlint/harness/model/masking';

export interface Placed {
  readonly kind: HarnessKind;
  readonly root: string;
}

/** The base or the head. */
export class Side {
  readonly workspace: Workspace;
  private readonly kinds: ReadonlyMap<string, HarnessKind>;

  constructor(
    readonly tree: Tree,
    private readonly snapshot: Snapshot,
    /** As the tools see the tree: no config or ignore file of agentlint's hides anything. */
    readonly session: Session,
    /** As a lint run sees it. */
    readonly linted: Session,
  ) {
    this.workspace = session.workspace;
    this.kinds = new Map(session.allKinds.filter(isHarnessKind).map((kind) => [kind.id, kind]));
  }

  /** Follows symbolic links. */
  entry(path: string): TreeEntry | undefined {
    const own = this.tree.get(path);
    return own && own.type !== 'link' ? own : this.tree.get(this.workspace.realPath(path));
  }

  /** Whether there is a file or a folder. */
  has(path: string): boolean {
    return path === '' || this.tree.has(path) || this.snapshot.git.tracksFileIn(path);
  }

  /** Empty for a file that is missing or past the limit. */
  text(path: string): string {
    const bytes = this.entry(path)?.bytes();
    return bytes && bytes.length <= MAX_FILE_BYTES ? decode(bytes).text : '';
  }

  /** Without the secrets that a file has on this side. */
  masked(text: string, path: string): string {
    const isReadable = (this.entry(path)?.bytes().length ?? Infinity) <= MAX_FILE_BYTES;
    return maskedText(text, isReadable ? [this.workspace.realPath(path)] : [], this.workspace);
  }

  /** What a tool would take a file at this path for. */
  placeOf(path: string): Placed | undefined {
    for (const { kind: id, root } of this.session.finder.rolesAt(path)) {
      const kind = this.kinds.get(id);
      if (kind && kind.role !== 'near-miss') return { kind, root };
    }
    return undefined;
  }

  /** Undefined where no tool reads it, or where it cannot be read. */
  open(path: string): SourceFile | undefined {
    const place = this.entry(path) && this.placeOf(path);
    const file = place && this.workspace.open(path, place.kind.id, place.root);
    if (!file) return undefined;
    const { accepts, isSwitchedOn } = place.kind;
    return (accepts?.(file) ?? true) && (isSwitchedOn?.(file, this.workspace) ?? true) ? file : undefined;
  }
}
