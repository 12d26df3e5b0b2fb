import fs from 'node:fs';
import { join, resolve } from 'node:path';
import { childOf, foldersUp, relativePath } from '../paths';
import { textAt, type GitFolders } from './folders';
import { recordsOf, runGit } from './run';

/** Patterns of git's that lie outside the workspace's files. */
export interface Excludes {
  /** As a report names it. */
  readonly label: string;
  /** Where the patterns start, from the top of the working tree. */
  readonly folder: string;
  readonly text: string;
}

/** How this clone is set up. */
export interface Setup {
  readonly prefix: string;
  /** `missing` where git is not installed. */
  readonly git: 'answers' | 'missing' | 'refuses';
  readonly symlinks: boolean;
  readonly fileMode: boolean;
  readonly autocrlf: boolean;
  readonly sparse: boolean;
  /** The weakest first. */
  readonly excludes: readonly Excludes[];
}

export const WITHOUT_GIT: Setup = {
  prefix: '',
  git: 'missing',
  symlinks: true,
  fileMode: true,
  autocrlf: false,
  sparse: false,
  excludes: [],
};

export interface SetupReading {
  readonly setup: Setup;
  /** The files that it was read from, or would be. Absolute. */
  readonly sources: readonly string[];
  /** The files outside the working tree that give paths their attributes. Absolute. */
  readonly attributeFiles: readonly string[];
}

const FALSE = /^(?:false|no|off|0|)$/i;
const HAS_PATTERN = /^[^#\s]/m;

export function readSetup(folders: GitFolders): SetupReading {
  const { top, prefix, own, common } = folders;
  const output = runGit(folders, ['config', '--list', '--show-origin', '-z']);
  const { values, origins } = parseConfig(recordsOf(output) ?? []);
  const isOn = (key: string, usual: boolean): boolean => !FALSE.test(values.get(key) ?? String(usual));
  const home = process.env.HOME || process.env.USERPROFILE || '/';
  const userFolder = join(process.env.XDG_CONFIG_HOME || join(home, '.config'), 'git');
  const fileAt = (key: string, usual: string): string =>
    resolve(top, values.get(key)?.replace(/^~(?=\/)/, () => home) ?? join(userFolder, usual));

  const above = foldersUp(prefix).slice(1).reverse();
  const excludeFiles = [
    { label: "git's global excludes", folder: '', file: fileAt('core.excludesfile', 'ignore') },
    { label: '.git/info/exclude', folder: '', file: join(common, 'info/exclude') },
    ...above.map((folder) => {
      const path = childOf(folder, '.gitignore');
      return { label: relativePath(prefix, path), folder, file: join(top, path) };
    }),
  ];
  // Git leaves out the config of a repository that it refuses, and says why only when asked for more.
  const isAccepted = (): boolean =>
    values.has('core.repositoryformatversion') || runGit(folders, ['rev-parse'])?.complaint === undefined;
  const git = !output ? 'missing' : isAccepted() ? 'answers' : 'refuses';
  return {
    setup: {
      prefix,
      git,
      symlinks: isOn('core.symlinks', true),
      fileMode: isOn('core.filemode', true),
      autocrlf: isOn('core.autocrlf', false),
      sparse: git === 'answers' ? isOn('core.sparsecheckout', false) : fs.existsSync(join(own, 'info/sparse-checkout')),
      excludes: excludeFiles
        .map(({ label, folder, file }) => ({ label, folder, text: textAt(file) }))
        .filter(({ text }) => HAS_PATTERN.test(text)),
    },
    sources: [
      ...origins.map((origin) => resolve(top, origin)),
      ...excludeFiles.map(({ file }) => file),
      join(home, '.gitconfig'),
      join(userFolder, 'config'),
      join(own, 'config.worktree'),
    ],
    attributeFiles: [fileAt('core.attributesfile', 'attributes'), join(common, 'info/attributes')],
  };
}

/** The records alternate: an origin, then a key with its value on the next line. The last value of a key holds. */
function parseConfig(records: readonly string[]): { values: Map<string, string>; origins: string[] } {
  const values = new Map<string, string>();
  const origins = new Set<string>();
  for (let at = 0; at < records.length; at += 2) {
    const [origin = '', entry = ''] = records.slice(at, at + 2);
    const [key = '', value = 'true'] = entry.split('\n');
    if (origin.startsWith('file:')) origins.add(origin.slice('file:'.length));
    values.set(key, value);
  }
  return { values, origins: [...origins] };
}
