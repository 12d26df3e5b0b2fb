export * from '@agentlint/engine';
export { HARNESS_KINDS, KINDS } from '@agentlint/platforms';
export { CONTROL_FILES, openSession, today, type OpenOptions } from './catalog';
export * from './context';
export { fixFiles } from './fix';
export { formatFiles, type FormatResult } from './format';
export { lint, type LintResult } from './lint';
export { listFiles } from './list-files';
export type { LintOptions } from './options';
export * from './public-references';
export { recordBaseline } from './record-baseline';
export { builtInRules, loadRules } from './rule-list';
export { RuleTester, type InvalidCase, type TestOptions } from './rule-tester';
export { sourceLines } from './source-lines';
export { writeState } from './state';
export { findWorkspace, posixRelative } from './targets';
export { withTree, writeTree, type TestTree } from './temporary-tree';
export { VERSION } from './version';
export * from '@agentlint/report';
export * from './scaffold';
export * from './scaffold-tools';
export { watch, type WatchJob, type WatchMessage } from './watch';
export { FolderWatcher } from './watch-folders';
export { absorb, watchUntilStale, type WatchUpdate } from './watch-loop';
export { LoadedModules } from './watch-modules';
export { KeptResults } from './watch-results';
export {
  applyEdits,
  counted,
  didYouMean,
  lineEndOf,
  maskSecrets,
  nearestName,
  parseJson,
  parseYaml,
  toValue,
  type TextEdit,
} from '@agentlint/syntax';
