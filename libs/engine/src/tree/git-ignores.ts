import { childOf, foldersUp, nameOf } from '../paths';
import type { GitFacts } from './disk';
import { GIT_IGNORE_FILE, IgnoreFiles } from './ignore-files';

/** What git's patterns say of the names in one folder. Whether a file is tracked all the same is not asked here. */
export class GitIgnores {
  private constructor(
    private readonly files: IgnoreFiles,
    /** From the top of the working tree. */
    private readonly path: string,
    /** The file that ignores this folder or one above it. No pattern further down can bring anything back. */
    readonly whollyIgnoredBy?: string,
  ) {}

  /** At the workspace's root, before its own .gitignore. */
  static around(git: GitFacts): GitIgnores {
    const { excludes, prefix } = git.setup;
    let ignores = new GitIgnores(IgnoreFiles.NONE, '');
    for (const folder of foldersUp(prefix).reverse()) {
      if (folder !== '') ignores = ignores.entering(nameOf(folder));
      for (const { label, text } of excludes.filter((one) => one.folder === folder))
        ignores = ignores.with(text, label);
    }
    // A scratch copy in an ignored folder is no part of the repository around it.
    const isStranger = prefix !== '' && ignores.ignoredBy('any-file', false) && !git.tracks('nx.json');
    return isStranger ? new GitIgnores(IgnoreFiles.NONE, '') : ignores;
  }

  get isEmpty(): boolean {
    return this.files === IgnoreFiles.NONE;
  }

  with(text: string, label = GIT_IGNORE_FILE): GitIgnores {
    return new GitIgnores(this.files.with(GIT_IGNORE_FILE, this.path, text, label), this.path, this.whollyIgnoredBy);
  }

  entering(name: string): GitIgnores {
    const ignoredBy = this.ignoredBy(name, true);
    const path = childOf(this.path, name);
    return ignoredBy ? new GitIgnores(this.files, path, ignoredBy) : new GitIgnores(this.files.entering(path), path);
  }

  ignoredBy(name: string, isFolder: boolean): string | undefined {
    if (this.isEmpty) return undefined;
    return this.whollyIgnoredBy ?? this.files.ignoredBy(childOf(this.path, isFolder ? `${name}/` : name));
  }
}
