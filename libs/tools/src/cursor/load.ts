import { childOf, foldersUp, parentOf, relativePath, type Workspace } from '@agentlint/engine';
import { lazy, splitGlobs, stringAt, stringsOf, valueAt } from '@agentlint/syntax';
import type { Ignore } from 'ignore';
import { copyFilter } from '@agentlint/harness/context/copies';
import { filesUnder } from '@agentlint/harness/context/listing';
import { FURTHER_DOWN, type Found, type Load, type Loading } from '@agentlint/harness/context/loading';
import { bodyBytes } from '@agentlint/harness/context/reading';
import { BY_DESCRIPTION, BY_HAND, forFiles } from '@agentlint/harness/context/reasons';
import { CURSOR_INSTRUCTIONS_LIMIT } from './size-limits';

const ignore = lazy(() => require('ignore') as typeof import('ignore'));

const NAMES = ['AGENTS.md', 'CLAUDE.md', 'CLAUDE.local.md'];
const RULES = '.cursor/rules';

/** The root's .cursorrules, then each folder's rules and Markdown files. Those further down apply to their subtree. */
export function loadCursor(loading: Loading): void {
  const { workspace } = loading;
  const isCopy = copyFilter(loading);
  const isSkipped = (found: Found): boolean => {
    const ignored = isCursorIgnored(found.file, workspace);
    if (ignored) loading.shadow(found, '.cursorignore matches it', { excluded: true });
    return ignored;
  };
  const loadFolder = (folder: string, load: Load): void => {
    for (const found of loading.find(folder, ['.cursorrules'])) {
      if (folder !== '') loading.shadow(found, 'only the .cursorrules at the root is read');
      else if (!isSkipped(found))
        loading.load(found, { when: 'start', reason: 'the older form of a rule that always applies' });
    }
    for (const file of filesUnder(childOf(folder, RULES), workspace)) {
      const found = { file, folder };
      if (file.endsWith('.md')) loading.shadow(found, 'only .mdc files are rules');
      if (!file.endsWith('.mdc') || isSkipped(found)) continue;
      const rule = workspace.shared(readRule, file);
      if (!rule) loading.shadow(found, 'it has no frontmatter');
      else loading.load(found, rule.when === 'start' && load.when !== 'start' ? { ...rule, ...load } : rule);
    }
    for (const found of loading.find(folder, NAMES)) {
      const reason = found.file.endsWith('AGENTS.md')
        ? load.reason
        : `${load.reason}, with third-party compatibility on`;
      if (!isSkipped(found) && !isCopy(found))
        loading.load(found, { ...load, reason, most: CURSOR_INSTRUCTIONS_LIMIT });
    }
  };
  for (const folder of loading.path) loadFolder(folder, loading.onThePath(folder));
  for (const folder of loading.below([...NAMES, '.cursorrules', RULES, `${RULES}/**`]))
    loadFolder(folder, FURTHER_DOWN);
}

function readRule(path: string, workspace: Workspace): Load | undefined {
  const file = workspace.open(path, 'cursor-rule');
  if (!file?.data) return undefined;
  const bytes = bodyBytes(file);
  const always = valueAt(file.data, 'alwaysApply');
  if (always?.type === 'boolean' && always.value) return { when: 'start', reason: 'alwaysApply is true', bytes };
  const globs = stringsOf(valueAt(file.data, 'globs')).flatMap(({ value }) => splitGlobs(value));
  if (globs.length > 0) return { ...forFiles(globs), bytes };
  return { ...(stringAt(file.data, 'description')?.value ? BY_DESCRIPTION : BY_HAND), bytes };
}

/** The nearest `.cursorignore` that speaks of the file decides. */
function isCursorIgnored(file: string, workspace: Workspace): boolean {
  for (const folder of foldersUp(parentOf(file))) {
    const verdict = workspace.shared(readIgnoreFile, folder)?.test(relativePath(folder, file));
    if (verdict?.ignored || verdict?.unignored) return verdict.ignored;
  }
  return false;
}

function readIgnoreFile(folder: string, workspace: Workspace): Ignore | undefined {
  const text = workspace.read(childOf(folder, '.cursorignore'));
  return text === undefined ? undefined : ignore()({ allowRelativePaths: true }).add(text);
}
