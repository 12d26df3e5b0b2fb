import { childOf, globToRegExp, isWithin } from '@agentlint/engine';
import { current } from '@agentlint/harness';
import { stringsOf, valueAt } from '@agentlint/syntax';
import { loadImports, type ImportLoader } from '@agentlint/harness/context/imports';
import { filesUnder } from '@agentlint/harness/context/listing';
import { FURTHER_DOWN, type Found, type Load, type Loading } from '@agentlint/harness/context/loading';
import { measure, settingsAt } from '@agentlint/harness/context/reading';
import { forFiles } from '@agentlint/harness/context/reasons';
import { memoryAt } from './memory';
import { FALLS_BACK_TO_AGENTS_MD, HAS_EXCLUDES } from './memory-versions';
import { LARGEST_INSTRUCTIONS } from './size-limits';

export const CLAUDE_SHARED_NAMES = ['CLAUDE.md', '.claude/CLAUDE.md'];
export const CLAUDE_LOCAL_NAME = 'CLAUDE.local.md';
export const CLAUDE_NAMES = [...CLAUDE_SHARED_NAMES, CLAUDE_LOCAL_NAME];
export const CLAUDE_FALLBACK_NAMES = ['AGENTS.md', '.claude/AGENTS.md'];
const RULES = '.claude/rules';
const SETTINGS = '.claude/settings.json';

/** Each folder's files from the root down, with AGENTS.md in their place where no CLAUDE.md on the path loads. */
export function loadClaude(loading: Loading): void {
  const { workspace, directory, options } = loading;
  const version = workspace.toolVersionsIn(directory).claude;
  const isLoadable = loadableIn(loading, version);
  const later: [Found, Load][] = [];

  const isPermitted = (found: Found): boolean => {
    if (options.approved || isWithin(workspace.realPath(found.file), directory)) return true;
    loading.shadow(found, 'it lies outside the starting folder, so it loads only once a person has approved that');
    return false;
  };
  const isNew = (found: Found, { importedBy }: Load): boolean =>
    !loading.hasLoaded(found.file) && isLoadable(found) && (importedBy === undefined || isPermitted(found));
  const loadOne: ImportLoader = (found, load) => {
    if (!isNew(found, load)) return false;
    loading.load(found, { ...load, bytes: memoryAt(found.file, workspace).bytes });
    return true;
  };
  /** Each file that a rule imports goes by its own `paths`, and not by the rule's. */
  const loadByPaths: ImportLoader = (found, load) => {
    const { paths } = memoryAt(found.file, workspace);
    if (paths.length === 0) return loadOne(found, load);
    if (!isNew(found, load)) return false;
    later.push([found, { ...load, ...forFiles(paths) }]);
    return true;
  };
  const loadWithImports = (found: Found, load: Load, loader = loadOne): void => {
    if (loader(found, load)) loadImports(loading, found, load, 'claude', loader);
  };
  const loadFolder = (folder: string, load: Load, hider: Found | undefined): void => {
    const because = (reason: string): Load => (load.when === 'start' ? { ...load, reason } : load);
    for (const found of loading.find(folder, CLAUDE_SHARED_NAMES)) loadWithImports(found, load);
    for (const file of filesUnder(childOf(folder, RULES), workspace)) {
      const found = { file, folder };
      if (file.endsWith('.mdc')) loading.shadow(found, 'only .md files are rules');
      if (file.endsWith('.md') && (workspace.realPath(file) === file || isPermitted(found)))
        loadWithImports(found, because('a rule without paths'), loadByPaths);
    }
    for (const found of loading.find(folder, [CLAUDE_LOCAL_NAME])) loadWithImports(found, load);
    for (const found of loading.find(folder, CLAUDE_FALLBACK_NAMES)) {
      if (!current(FALLS_BACK_TO_AGENTS_MD, version))
        loading.shadow(found, `version ${version} does not read AGENTS.md`);
      else if (hider) loading.shadow(found, `${hider.file} turns off the fallback to AGENTS.md`);
      else loadWithImports(found, because('the fallback, as the path has no CLAUDE.md'));
    }
  };

  const hider = loading.path.flatMap((folder) => loading.find(folder, CLAUDE_NAMES)).findLast(isLoadable);
  for (const folder of loading.path) loadFolder(folder, loading.onThePath(folder), hider);
  for (const folder of loading.below([...CLAUDE_NAMES, 'AGENTS.md', RULES, `${RULES}/**`])) {
    loadFolder(folder, FURTHER_DOWN, loading.find(folder, CLAUDE_NAMES).find(isLoadable) ?? hider);
  }
  if (options.complete) for (const [found, load] of later) loadOne(found, load);
  loading.shadowSettingsAbove(SETTINGS);
}

/** The test shadows what it refuses. The settings come from the starting folder, and their globs are tried on absolute paths. */
function loadableIn(loading: Loading, version: string | undefined): (found: Found) => boolean {
  const { directory, workspace, options } = loading;
  const excludes = loading
    .find(directory, current(HAS_EXCLUDES, version) ? [SETTINGS, '.claude/settings.local.json'] : [])
    .flatMap(({ file }) => stringsOf(valueAt(settingsAt(file, 'claude-settings', workspace), 'claudeMdExcludes')))
    .map(({ value }) => globToRegExp(value));
  const largest = current(LARGEST_INSTRUCTIONS, version)?.size ?? Infinity;
  return (found) => {
    if (excludes.some((glob) => glob.test(`${options.root ?? '/workspace'}/${found.file}`)))
      loading.shadow(found, 'claudeMdExcludes matches it', { excluded: true });
    else if (measure(found.file, workspace).bytes > largest) loading.shadow(found, 'it is over 4 MiB');
    else if (memoryAt(found.file, workspace).blank) loading.shadow(found, 'it is blank');
    else return true;
    return false;
  };
}
