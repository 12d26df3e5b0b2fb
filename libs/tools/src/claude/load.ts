import { childOf, globToRegExp, type Workspace } from '@agentlint/engine';
import { splitGlobs, stringsOf, textOf, valueAt } from '@agentlint/syntax';
import { loadImports } from '@agentlint/harness/context/imports';
import { filesUnder } from '@agentlint/harness/context/listing';
import { FURTHER_DOWN, type Found, type Load, type Loading } from '@agentlint/harness/context/loading';
import { bodyBytes, measure, settingsAt, sourceAt } from '@agentlint/harness/context/reading';
import { forFiles } from '@agentlint/harness/context/reasons';

export const CLAUDE_SHARED_NAMES = ['CLAUDE.md', '.claude/CLAUDE.md'];
export const CLAUDE_LOCAL_NAME = 'CLAUDE.local.md';
export const CLAUDE_NAMES = [...CLAUDE_SHARED_NAMES, CLAUDE_LOCAL_NAME];
export const CLAUDE_FALLBACK_NAMES = ['AGENTS.md', '.claude/AGENTS.md'];
const RULES = '.claude/rules';
const LARGEST_FILE = 4 * 1024 * 1024;

/** Each folder's files from the root down, with AGENTS.md in their place where the path has no CLAUDE.md. */
export function loadClaude(loading: Loading): void {
  const { workspace } = loading;
  const isExcluded = exclusionsOf(loading);
  const later: [Found, Load][] = [];

  const loadOne = (found: Found, load: Load): boolean => {
    if (loading.hasLoaded(found.file)) return false;
    if (isExcluded(found.file)) loading.shadow(found, 'claudeMdExcludes matches it', { excluded: true });
    else if (measure(found.file, workspace).bytes > LARGEST_FILE) loading.shadow(found, 'it is over 4 MiB');
    else loading.load(found, { ...load, bytes: workspace.shared(readMemory, found.file).bytes });
    return loading.hasLoaded(found.file);
  };
  const loadWithImports = (found: Found, load: Load): void => {
    if (loadOne(found, load)) loadImports(loading, found, load, 'claude', loadOne);
  };
  const loadFolder = (folder: string, load: Load, hider: Found | undefined): void => {
    for (const found of loading.find(folder, CLAUDE_SHARED_NAMES)) loadWithImports(found, load);
    for (const found of loading.find(folder, CLAUDE_FALLBACK_NAMES)) {
      if (hider) loading.shadow(found, `${hider.file} turns off the fallback to AGENTS.md`);
      else
        loadWithImports(
          found,
          load.when === 'start' ? { ...load, reason: 'the fallback, as the path has no CLAUDE.md' } : load,
        );
    }
    for (const file of filesUnder(childOf(folder, RULES), workspace)) {
      const found = { file, folder };
      if (file.endsWith('.mdc')) loading.shadow(found, 'only .md files are rules');
      if (!file.endsWith('.md')) continue;
      const { paths } = workspace.shared(readMemory, file);
      if (paths.length > 0) later.push([found, forFiles(paths)]);
      else loadWithImports(found, load.when === 'start' ? { ...load, reason: 'a rule without paths' } : load);
    }
    for (const found of loading.find(folder, [CLAUDE_LOCAL_NAME])) loadWithImports(found, load);
  };

  const hider = loading.path.flatMap((folder) => loading.find(folder, CLAUDE_NAMES)).at(-1);
  for (const folder of loading.path) loadFolder(folder, loading.onThePath(folder), hider);
  for (const folder of loading.below([...CLAUDE_NAMES, 'AGENTS.md', RULES, `${RULES}/**`])) {
    loadFolder(folder, FURTHER_DOWN, loading.find(folder, CLAUDE_NAMES)[0] ?? hider);
  }
  if (loading.options.complete) for (const [found, load] of later) loadWithImports(found, load);
}

/** The settings come from the starting folder alone, and their globs are tried on absolute paths. */
function exclusionsOf(loading: Loading): (file: string) => boolean {
  const { directory, workspace, options } = loading;
  const globs = loading
    .find(directory, ['.claude/settings.json', '.claude/settings.local.json'])
    .flatMap(({ file }) => stringsOf(valueAt(settingsAt(file, 'claude-settings', workspace), 'claudeMdExcludes')))
    .map(({ value }) => globToRegExp(value));
  return (file) => globs.some((glob) => glob.test(`${options.root ?? '/workspace'}/${file}`));
}

/** Claude Code takes the frontmatter and the comments that stand on their own out of every such file. */
function readMemory(path: string, workspace: Workspace): { bytes: number; paths: string[] } {
  const file = /\.mdx?$/.test(path) ? sourceAt(path, 'claude-rule', workspace) : undefined;
  if (!file) return { bytes: measure(path, workspace).bytes, paths: [] };
  const comments = (file.text.includes('<!--') ? file.markdown.blocks : [])
    .flatMap((block) => (block.type === 'html' ? block.inlines : []))
    .filter((inline) => inline.type === 'comment');
  return {
    bytes: comments.reduce((bytes, comment) => bytes - Buffer.byteLength(textOf(file.text, comment)), bodyBytes(file)),
    paths: stringsOf(valueAt(file.data, 'paths')).flatMap(({ value }) => splitGlobs(value)),
  };
}
