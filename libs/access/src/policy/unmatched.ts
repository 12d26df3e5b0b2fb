// An entry whose tag or folder is misspelt is about no project, and so would pass.
import {
  childOf,
  InputError,
  isLiteralGlob,
  MANIFESTS,
  matchesTag,
  relativePath,
  type Index,
  type Problem,
  type Reference,
  type Workspace,
} from '@agentlint/engine';
import { nearestName, quote } from '@agentlint/syntax';
import { entriesOf, type Entry } from './entries';
import { rangeInConfig } from './places';
import { foldersMatching, tagsIn } from './projects';

const TAGS: Index = { patterns: MANIFESTS.map((name) => `**/${name}`), keysOf: tagsIn };
/** Tags share their prefixes, so that 'type:lib' would otherwise pass for a slip of 'type:app'. */
const SLIP_SHARE = 0.25;

interface Miss {
  readonly message: string;
  readonly nearest?: string;
  readonly hint?: string;
}

/** Throws for a likely slip of the pen, as for any other mistake in a config. */
export const unmatched: Reference<readonly Problem[]> = ({ file, config, workspace }) => {
  const misses = entriesOf(config)
    .filter(({ layer }) => layer.folder === file.root)
    .flatMap((entry) =>
      (['tags', 'folders'] as const).flatMap((key) =>
        (entry[key] ?? []).flatMap((text, at) => {
          const miss = key === 'tags' ? missOfTag(text, workspace) : missOfFolder(text, entry, workspace);
          return miss ? [{ ...miss, entry, key, at }] : [];
        }),
      ),
    );
  const slips = misses.filter(({ entry, nearest }) => nearest !== undefined && !isInstalled(entry));
  if (slips.length > 0) {
    throw new InputError(
      ...slips.map(({ entry, key, at, ...miss }) =>
        workspace
          .readConfig(entry.layer.file)
          .failure(['policy', entry.index, key, at], `${miss.message}. ${helpFor(miss)}`),
      ),
    );
  }
  // A shared policy is written for many workspaces, and not each has every kind of project.
  return misses
    .filter(({ entry, nearest }) => nearest !== undefined || !isInstalled(entry))
    .map(({ entry, key, at, ...miss }) => ({
      ...rangeInConfig(file, entry, key, at),
      message: `${miss.message}, so this part of the policy checks nothing`,
      help: helpFor(miss),
      severity: isInstalled(entry) ? 'warning' : 'error',
    }));
};

const isInstalled = ({ layer: { file } }: Entry): boolean => file.includes('node_modules/');

const helpFor = ({ nearest, hint = '' }: Omit<Miss, 'message'>): string =>
  `${nearest === undefined ? 'Correct or remove it.' : `Did you mean ${quote(nearest)}?`} ${hint}`.trim();

function missOfTag(tag: string, workspace: Workspace): Miss | undefined {
  if (workspace.hasKey(TAGS, (one) => matchesTag([one], [tag]))) return undefined;
  if (workspace.taggedInGraph([tag], 'all').length > 0) return undefined;
  const known = workspace.keys(TAGS);
  const nearest = nearestName(tag, known, SLIP_SHARE);
  const message = `no project has the tag ${quote(tag)}`;
  const isSure = workspace.hasGraph || !workspace.isFile('nx.json');
  if (isSure) return { message, nearest };
  return nearest === undefined ? undefined : { message, nearest, hint: 'If an Nx plugin adds the tag, pass --nx.' };
}

function missOfFolder(pattern: string, { layer: { folder: top } }: Entry, workspace: Workspace): Miss | undefined {
  if (pattern.startsWith('!')) return undefined;
  if (pattern.includes('**')) {
    const found = workspace.firstMatch(
      top,
      MANIFESTS.map((name) => childOf(pattern, name)),
    );
    return found === undefined ? { message: `no project matches ${quote(pattern)}` } : undefined;
  }
  const folders = foldersMatching(top, pattern, workspace);
  if (folders.some((folder) => ['folder', 'unjudged'].includes(workspace.status(folder)))) return undefined;
  const near = isLiteralGlob(pattern) ? workspace.nearest(childOf(top, pattern)) : undefined;
  const nearest = near !== undefined && workspace.status(near) === 'folder' ? relativePath(top, near) : undefined;
  return { message: `no folder matches ${quote(pattern)}`, nearest };
}
