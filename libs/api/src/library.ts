// What `require('agentlint')` gives. Everything here is a promise to users.
export { defineRule, InputError, lint, RuleTester } from '@agentlint/api';
export type {
  CheckedFile,
  Failure,
  FileConfig,
  Finding,
  Fix,
  InvalidCase,
  LintOptions,
  LintResult,
  Problem,
  Report,
  Rule,
  RuleContext,
  Severity,
  SkippedFile,
  SourceFile,
  Summary,
  TestOptions,
  TestTree,
} from '@agentlint/api';
