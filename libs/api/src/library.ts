// What `require('agentlint')` gives. Everything here is a promise to users.
import type { SourceFile as ParsedFile } from '@agentlint/api';

export { can, defineRule, formatReport, harnessesOf, InputError, lint, references, RuleTester } from '@agentlint/api';
export type {
  CheckedFile,
  Declaration,
  Failure,
  FileConfig,
  Finding,
  Fix,
  FormatOptions,
  ImportedFile,
  InvalidCase,
  LintOptions,
  LintResult,
  MapNode,
  MissingPath,
  Node,
  Problem,
  Report,
  ReportFormat,
  Rule,
  RuleContext,
  Severity,
  SkippedFile,
  StartedScript,
  StartOptions,
  Summary,
  TestOptions,
  TestTree,
  ToolHarness,
  ValidCase,
  Verdict,
  VerdictReport,
} from '@agentlint/api';
export { diff } from '@agentlint/api';
export type { DiffChange, DiffOptions, DiffReport, TokenChange } from '@agentlint/api';
export type { Kind, ToolId } from './ids.generated';

// An alias, because the declarations would otherwise promise the class itself.
export type SourceFile = ParsedFile;
