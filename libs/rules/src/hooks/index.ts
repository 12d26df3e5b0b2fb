import { onlyWhere } from '@agentlint/engine';
import type { HarnessRule } from '@agentlint/harness';
import { mayHaveHooks } from '@agentlint/harness/hooks/view';
import cursorDoubleSlash from './cursor-double-slash';
import cursorLoopLimit from './cursor-loop-limit';
import cursorVersion from './cursor-version';
import deadCondition from './dead-condition';
import deadMatcher from './dead-matcher';
import downloadToShell from './download-to-shell';
import ignoredMatcher from './ignored-matcher';
import ignoredOnce from './ignored-once';
import invalidHandler from './invalid-handler';
import invalidStructure from './invalid-structure';
import missingWrapper from './missing-wrapper';
import scriptCrlf from './script-crlf';
import scriptMissing from './script-missing';
import scriptNotExecutable from './script-not-executable';
import scriptNotRunnable from './script-not-runnable';
import scriptShebang from './script-shebang';
import timeoutUnit from './timeout-unit';
import unavailableVariable from './unavailable-variable';
import unknownEvent from './unknown-event';
import unknownField from './unknown-field';
import unquotedPath from './unquoted-path';
import unsupportedType from './unsupported-type';

export const HOOK_RULES: readonly HarnessRule[] = onlyWhere(mayHaveHooks, [
  cursorDoubleSlash,
  cursorLoopLimit,
  cursorVersion,
  deadCondition,
  deadMatcher,
  downloadToShell,
  ignoredMatcher,
  ignoredOnce,
  invalidHandler,
  invalidStructure,
  missingWrapper,
  scriptCrlf,
  scriptMissing,
  scriptNotExecutable,
  scriptNotRunnable,
  scriptShebang,
  timeoutUnit,
  unavailableVariable,
  unknownEvent,
  unknownField,
  unquotedPath,
  unsupportedType,
]);
