import { childOf, foldersUp } from '../paths';
import type { GitFacts } from './disk';
import { GIT_IGNORE_FILE, IgnoreFiles } from './ignore-files';

/**
 * What git's patterns say in a folder, and in those below it that add nothing. Paths are from the workspace's root.
 * Whether a file is tracked all the same is not asked here.
 */
export class GitIgnores {
  private constructor(
    private readonly files: IgnoreFiles,
    /** The workspace's root, from the top of the working tree. */
    private readonly prefix: string,
    /** The file that ignores this folder or one above it. No pattern further down can bring anything back. */
    readonly whollyIgnoredBy?: string,
  ) {}

  /** At the workspace's root, before its own .gitignore. */
  static around(git: GitFacts): GitIgnores {
    const { excludes, prefix } = git.setup;
    // On the way down to the workspace there is no prefix yet, so these paths are from the top of the working tree.
    const none = new GitIgnores(IgnoreFiles.NONE, '');
    let ignores = none;
    for (const folder of foldersUp(prefix).reverse()) {
      if (folder !== '') ignores = ignores.entering(folder);
      for (const { label, text } of excludes.filter((one) => one.folder === folder))
        ignores = ignores.with(folder, text, label);
    }
    // A scratch copy in an ignored folder is no part of the repository around it.
    const isStranger = prefix !== '' && ignores.ignoredBy(`${prefix}/any-file`) && !git.tracks('nx.json');
    return isStranger ? none : new GitIgnores(ignores.files, prefix, ignores.whollyIgnoredBy);
  }

  get isEmpty(): boolean {
    return this.files.isEmpty;
  }

  with(folder: string, text: string, label = GIT_IGNORE_FILE): GitIgnores {
    const files = this.files.with(GIT_IGNORE_FILE, this.fromTop(folder), text, label);
    return new GitIgnores(files, this.prefix, this.whollyIgnoredBy);
  }

  entering(folder: string): GitIgnores {
    if (this.isEmpty || this.whollyIgnoredBy) return this;
    const ignoredBy = this.ignoredBy(`${folder}/`);
    const files = ignoredBy ? this.files : this.files.entering(this.fromTop(folder));
    return ignoredBy || files !== this.files ? new GitIgnores(files, this.prefix, ignoredBy) : this;
  }

  /** A folder's path ends in `/`. */
  ignoredBy(path: string): string | undefined {
    return this.whollyIgnoredBy ?? this.files.ignoredBy(this.fromTop(path));
  }

  private fromTop(path: string): string {
    return path === '' ? this.prefix : childOf(this.prefix, path);
  }
}
