import type { Recorder } from '../footprint';
import { addTo } from '../groups';
import type { FileKind, Subject } from '../kind';
import { isWithin } from '../paths';
import type { FileTree } from '../tree/file-tree';
import type { Finder } from './finder';
import type { Places } from './places';

export interface KindListsContext {
  readonly kinds: ReadonlyMap<string, FileKind>;
  readonly tree: FileTree;
  readonly places: Places;
  readonly recorder: Recorder;
  readonly finder: Finder;
}

/** Looking through so few again takes less than remembering the answer. */
const FEW_FILES = 16;

/** Lists the linted files of one kind that share a root, such as the agents of one tree. */
export class KindLists {
  /** Of the roots that the latest search went through whole. */
  private found = new Map<string, Subject[]>();

  constructor(private readonly context: KindListsContext) {}

  /** Spares searching these folders again. `subjects` are all that they hold, sorted. */
  learn(folders: readonly string[], subjects: readonly Subject[]): void {
    this.found = new Map();
    for (const subject of subjects) for (const { root } of subject.roles) addTo(this.found, root, subject);
    const whole = new Set(folders);
    for (const root of this.found.keys()) {
      if (!whole.has(root) && !folders.some((folder) => isWithin(root, folder))) this.found.delete(root);
    }
  }

  /** Sorted. */
  filesOf(kind: string, root: string): readonly string[] {
    const { recorder } = this.context;
    const known = recorder.trail ? undefined : this.found.get(root);
    if (known && known.length <= FEW_FILES) return pathsAmong(known, kind, root);
    return recorder.shared(this.list, `${kind}\0${root}`, this);
  }

  private readonly list = (key: string): readonly string[] => {
    const { kinds, tree, places, recorder, finder } = this.context;
    const [kind = '', root = ''] = key.split('\0');
    const known = recorder.trail ? undefined : this.found.get(root);
    if (known) return pathsAmong(known, kind, root);
    const place = places.at(root);
    const declared = place.areas.filter((area) => area.kind === kind).flatMap((area) => area.patterns);
    const patterns = declared.length > 0 ? declared : (kinds.get(kind)?.patterns ?? []);
    const paths = pathsAmong(finder.search((walk) => walk.matching(root, patterns)).subjects, kind, root);

    const { trail } = recorder;
    if (place.trail) trail?.parts.add(place.trail);
    for (const pattern of patterns) trail?.globs.push({ folder: root, pattern });
    for (const path of trail ? paths : []) tree.locate(path);
    return paths;
  };
}

function pathsAmong(subjects: readonly Subject[], kind: string, root: string): string[] {
  const listed = subjects.filter(
    ({ roles, hidden, onlyLocked }) =>
      !hidden && !onlyLocked && roles.some((role) => role.kind === kind && role.root === root),
  );
  return [...new Set(listed.map((subject) => subject.path))];
}
