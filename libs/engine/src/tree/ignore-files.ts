import { isWithin, relativePath } from '../paths';
import { IgnorePatterns } from './ignore-patterns';

export const GIT_IGNORE_FILE = '.gitignore';
export const NX_IGNORE_FILE = '.nxignore';
/** What these name is absent from a fresh clone or from Nx's view, so nothing may depend on it. */
export const HIDING_FILES = [GIT_IGNORE_FILE, NX_IGNORE_FILE] as const;
/** What these name is not linted, but can still be referred to. */
export const SKIPPING_FILES = ['.agentlintignore', '.claudelintignore'] as const;

interface Layer {
  readonly name: string;
  /** As a report names it. */
  readonly label: string;
  readonly folder: string;
  readonly patterns: IgnorePatterns;
}

/** The ignore files in force in one folder. Among files of one name the deepest decides, as in git. */
export class IgnoreFiles {
  static readonly NONE = new IgnoreFiles([]);

  /** The deepest first. */
  private constructor(private readonly layers: readonly Layer[]) {}

  get isEmpty(): boolean {
    return this.layers.length === 0;
  }

  with(name: string, folder: string, text: string, label = name): IgnoreFiles {
    const patterns = IgnorePatterns.parse(text);
    return new IgnoreFiles([{ name, label, folder, patterns }, ...this.layers]);
  }

  /** Those in this folder and above it. */
  upFrom(folder: string): IgnoreFiles {
    return new IgnoreFiles(this.layers.filter((layer) => isWithin(folder, layer.folder)));
  }

  /** The label of the file that ignores `path`. A folder's path ends in `/`. */
  ignoredBy(path: string): string | undefined {
    let keptBy: string[] | undefined;
    for (const { name, label, folder, patterns } of this.layers) {
      if (keptBy?.includes(name)) continue;
      const { ignored, unignored } = patterns.test(relativePath(folder, path));
      if (ignored) return label;
      if (unignored) (keptBy ??= []).push(name);
    }
    return undefined;
  }

  /**
   * The files in force inside a folder that is not ignored. Where a deeper file brought the folder back, the
   * shallower one must hear of it, or it would go on ignoring everything in there.
   */
  entering(path: string): IgnoreFiles {
    if (this.layers.length < 2) return this;
    const overruled = ({ folder, patterns }: Layer): boolean => patterns.test(`${relativePath(folder, path)}/`).ignored;
    if (!this.layers.some(overruled)) return this;
    return new IgnoreFiles(
      this.layers.map((layer) => {
        if (!overruled(layer)) return layer;
        const literal = relativePath(layer.folder, path).replace(/[*?[\]\\]/g, '\\$&');
        return { ...layer, patterns: layer.patterns.followedBy(`!/${literal}/`) };
      }),
    );
  }
}
