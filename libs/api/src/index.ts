export {
  addTo,
  adoptPool,
  areaOf,
  buildReport,
  causeOf,
  Changes,
  childOf,
  claimProcess,
  collectGarbageOf,
  compareText,
  concerns,
  CONFIG_FILE,
  defineRule,
  digestOf,
  FileSystem,
  distinctFailures,
  exitCodeOf,
  failuresOf,
  findMissingTask,
  foldersUp,
  globBase,
  globToRegExp,
  groupBy,
  InputError,
  isLiteralGlob,
  isNamed,
  isWithin,
  leavesWorkspace,
  matchesGlobs,
  nameOf,
  OWN_RULES,
  parentOf,
  partsOf,
  relativePath,
  resolvePath,
  Session,
  setCompilerFlags,
  SourceFile,
  staysInside,
  unknownRule,
  VISIBILITY_FILES,
  withPaths,
  workOn,
  writeAtomically,
  type Assignment,
  type BoundFix,
  type CheckedFile,
  type Consulted,
  type Diagnostic,
  type Discovery,
  type ExampleTree,
  type Failure,
  type FileConfig,
  type FileResult,
  type Finding,
  type Fix,
  type FolderGlob,
  type Footprint,
  type HashedLoads,
  type NamedByModule,
  type Observed,
  type OpenArea,
  type PartialDiscovery,
  type PoolOptions,
  type Preset,
  type Problem,
  type ProjectGraph,
  type Report,
  type ReportParts,
  type Rule,
  type RuleContext,
  type RuleInfo,
  type Search,
  type SessionOptions,
  type Severity,
  type SkippedFile,
  type Subject,
  type Summary,
  type TaskQuestion,
  type Workspace,
} from '@agentlint/engine';
export { HARNESS_KINDS, KINDS, RULES } from './built-ins';
export { filesCheckedBy, pluginNounOf, type FileGroup } from './rule-files';
export { can, harnessesOf, type StartOptions, type Verdict, type VerdictReport } from './can/can';
export { CONTROL_FILES, openSession, today, type OpenOptions } from './catalog';
export { describeContext, describeWorkspaceContexts, TOOLS, type Tool } from './context/context';
export { startFolderOf } from './context/start-folder';
export { diff, TOOL_NAMES, type DiffOptions } from './diff/diff';
export { EFFECTS, type DiffChange, type DiffReport, type Effect, type TokenChange } from '@agentlint/access';
export { formatReview, REVIEW_FORMATS, type ReviewFormat } from '@agentlint/report';
export { firstAgent, firstSkill } from './first-files/components';
export { firstInstructions } from './first-files/instructions';
export type { FirstFiles, Site } from './first-files/plan';
export { firstRule } from './first-files/rule';
export { answerHook } from './hook/hook';
export { HOOK_COMMAND, hookNotes, hookTools } from './hook/install';
export { fixFiles } from './lint/fix';
export { formatFiles, type FormatResult } from './format/format';
export { idlePackHints } from './lint/idle-packs';
export { lint, type LintResult } from './lint/lint';
export { listFiles } from './lint/list-files';
export type { LintOptions } from './lint/options';
export type { Declaration, ToolHarness } from './public-model';
export { references, type ImportedFile, type MissingPath, type StartedScript } from './public-references';
export { recordBaseline } from './lint/record-baseline';
export { builtInRules, loadRules } from './lint/rule-list';
export { RuleTester, type InvalidCase, type TestOptions, type ValidCase } from './testing/rule-tester';
export { sourceLines } from './lint/source-lines';
export { writeState } from './lint/state';
export { diffOfBridges, planBridges, writeBridges, type SyncPlan } from './sync/sync';
export { findWorkspace, posixRelative } from './targets/targets';
export { withTree, writeTree, type TestTree } from './testing/temporary-tree';
export { VERSION } from './version';
export {
  formatContextPage,
  formatContextTree,
  formatDiff,
  formatFailures,
  formatJson,
  formatReport,
  formatSummary,
  formatWritten,
  paletteOf,
  placeOf,
  plain,
  plainLine,
  REPORT_FORMATS,
  wantsColor,
  type FormatOptions,
  type ReportFormat,
} from '@agentlint/report';
export { PACK_NAMES, scaffold, type ScaffoldedFile, type ScaffoldOptions } from './scaffold/scaffold';
export { countTools, type ToolCount } from './scaffold/tools';
export { watch, type WatchJob, type WatchMessage } from './watch/watch';
export { FolderWatcher } from './watch/folders';
export { absorb, watchUntilStale, type WatchUpdate } from './watch/loop';
export { LoadedModules } from './watch/modules';
export { KeptResults } from './watch/results';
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
  type MapNode,
  type Node,
  type TextEdit,
} from '@agentlint/syntax';
