import { anyCaseGlob, childOf, type Workspace } from '@agentlint/engine';
import { splitGlobs, stringsOf, valueAt } from '@agentlint/syntax';
import { copyFilter } from '@agentlint/harness/context/copies';
import { loadImports } from '@agentlint/harness/context/imports';
import { filesUnder } from '@agentlint/harness/context/listing';
import { FURTHER_DOWN, type Found, type Load, type Loading } from '@agentlint/harness/context/loading';
import { bodyBytes, measure } from '@agentlint/harness/context/reading';
import { forFiles } from '@agentlint/harness/context/reasons';

const NESTED_ONLY = '.claude/CLAUDE.md';
const NAMES = ['.github/copilot-instructions.md', 'AGENTS.md', 'CLAUDE.md', NESTED_ONLY, 'GEMINI.md'];
const RULE_FOLDERS = [
  { path: '.github/instructions', suffix: '.instructions.md', kind: 'copilot-rule', key: 'applyTo' },
  { path: '.claude/rules', suffix: '.md', kind: 'claude-rule', key: 'paths' },
] as const;
const EVERYTHING = ['*', '**', '**/*'];

type RuleFolder = (typeof RULE_FOLDERS)[number];

/** Follows the Copilot CLI, the one client that can be started in a package. It defines no order. */
export function loadCopilot(loading: Loading): void {
  const { workspace } = loading;
  const isCopy = copyFilter(loading);
  const loadOne = (found: Found, load: Load): boolean => {
    if (measure(found.file, workspace).blank) {
      loading.shadow(found, 'it is blank');
      return false;
    }
    if (loading.hasLoaded(found.file) || isCopy(found)) return false;
    loading.load(found, load);
    return true;
  };
  const loadRules = (folder: string, rules: RuleFolder, load: Load): void => {
    const isBetween = load.when === 'start' && folder !== '' && folder !== loading.directory;
    for (const file of filesUnder(childOf(folder, rules.path), workspace).filter((one) => one.endsWith('.md'))) {
      const found = { file, folder };
      if (!file.endsWith(rules.suffix)) loading.shadow(found, `its name does not end in ${rules.suffix}`);
      else if (isBetween) loading.shadow(found, `${rules.path} is not read between the root and the starting folder`);
      else {
        const rule = readRule(file, rules, workspace);
        loading.load(found, rule.when === 'start' && load.when !== 'start' ? { ...rule, ...load } : rule);
      }
    }
  };
  const loadFolder = (folder: string, load: Load): void => {
    for (const name of NAMES) {
      const path = childOf(folder, name);
      const file = loading.has(path) ? path : workspace.inOtherCase(path);
      if (file === undefined) continue;
      const found = { file, folder };
      if (name === NESTED_ONLY && (folder === '' || folder === loading.directory))
        loading.shadow(found, 'it is not read at the root or in the starting folder');
      else if (loadOne(found, load) && name !== 'GEMINI.md') loadImports(loading, found, load, 'copilot', loadOne);
    }
    for (const rules of RULE_FOLDERS) loadRules(folder, rules, load);
  };
  for (const folder of loading.path) loadFolder(folder, loading.onThePath(folder));
  const inAnyCase = NAMES.map(anyCaseGlob);
  for (const folder of loading.below([...inAnyCase, ...RULE_FOLDERS.map(({ path }) => `${path}/**`)]))
    loadFolder(folder, FURTHER_DOWN);
}

function readRule(path: string, { kind, key }: RuleFolder, workspace: Workspace): Load {
  const file = workspace.open(path, kind);
  const bytes = file && bodyBytes(file);
  const globs = stringsOf(valueAt(file?.data, key)).flatMap(({ value }) => splitGlobs(value));
  if (!globs.every((glob) => EVERYTHING.includes(glob))) return { ...forFiles(globs), bytes };
  return { when: 'start', reason: globs.length > 0 ? `${key} covers every file` : `it has no ${key}`, bytes };
}
