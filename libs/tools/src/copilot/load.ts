import { childOf, type Workspace } from '@agentlint/engine';
import { splitGlobs, stringAt, stringsOf, valueAt } from '@agentlint/syntax';
import { copyFilter } from '@agentlint/harness/context/copies';
import { loadImports } from '@agentlint/harness/context/imports';
import { filesUnder } from '@agentlint/harness/context/listing';
import { FURTHER_DOWN, type Found, type Load, type Loading } from '@agentlint/harness/context/loading';
import { bodyBytes } from '@agentlint/harness/context/reading';
import { BY_DESCRIPTION, BY_HAND, forFiles } from '@agentlint/harness/context/reasons';

const NAMES = ['.github/copilot-instructions.md', 'AGENTS.md', 'CLAUDE.md', '.claude/CLAUDE.md', 'GEMINI.md'];
const RULES = '.github/instructions';
const EVERYTHING = ['**', '**/*'];

/** Follows the Copilot CLI, the one client that can be started in a package. It defines no order. */
export function loadCopilot(loading: Loading): void {
  const { workspace } = loading;
  const isCopy = copyFilter(loading);
  const loadOne = (found: Found, load: Load): boolean => {
    if (loading.hasLoaded(found.file) || isCopy(found)) return false;
    loading.load(found, load);
    return true;
  };
  const loadFolder = (folder: string, load: Load): void => {
    for (const found of loading.find(folder, NAMES)) {
      if (loadOne(found, load) && !found.file.endsWith('GEMINI.md'))
        loadImports(loading, found, load, 'copilot', loadOne);
    }
    const isBetween = load.when === 'start' && folder !== '' && folder !== loading.directory;
    for (const file of filesUnder(childOf(folder, RULES), workspace).filter((one) => one.endsWith('.md'))) {
      const found = { file, folder };
      if (!file.endsWith('.instructions.md')) loading.shadow(found, 'its name does not end in .instructions.md');
      else if (isBetween) loading.shadow(found, `${RULES} is not read between the root and the starting folder`);
      else {
        const rule = workspace.shared(readRule, file);
        loading.load(found, rule.when === 'start' && load.when !== 'start' ? { ...rule, ...load } : rule);
      }
    }
  };
  for (const folder of loading.path) loadFolder(folder, loading.onThePath(folder));
  for (const folder of loading.below([...NAMES, `${RULES}/**`])) loadFolder(folder, FURTHER_DOWN);
}

function readRule(path: string, workspace: Workspace): Load {
  const file = workspace.open(path, 'copilot-rule');
  const bytes = file && bodyBytes(file);
  const globs = stringsOf(valueAt(file?.data, 'applyTo')).flatMap(({ value }) => splitGlobs(value));
  if (globs.some((glob) => EVERYTHING.includes(glob)))
    return { when: 'start', reason: 'applyTo covers every file', bytes };
  if (globs.length > 0) return { ...forFiles(globs), bytes };
  return { ...(stringAt(file?.data, 'description')?.value ? BY_DESCRIPTION : BY_HAND), bytes };
}
