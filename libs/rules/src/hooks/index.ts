import { onlyWhere } from '@agentlint/engine';
import type { HarnessRule } from '@agentlint/harness';
import { mayHaveHooks } from '@agentlint/harness/hooks/view';
import bashSyntax from './bash-syntax';
import deadMatcher from './dead-matcher';
import downloadToShell from './download-to-shell';
import ignoredMatcher from './ignored-matcher';
import inputReadTwice from './input-read-twice';
import invalidFile from './invalid-file';
import invalidHandler from './invalid-handler';
import invalidStructure from './invalid-structure';
import missingWrapper from './missing-wrapper';
import neverBlocks from './never-blocks';
import relativeScript from './relative-script';
import scriptCrlf from './script-crlf';
import scriptMissing from './script-missing';
import scriptNotExecutable from './script-not-executable';
import scriptShebang from './script-shebang';
import timeoutUnit from './timeout-unit';
import unavailableVariable from './unavailable-variable';
import unexpandedVariable from './unexpanded-variable';
import unknownEvent from './unknown-event';
import unknownField from './unknown-field';
import unknownInput from './unknown-input';
import unquotedPath from './unquoted-path';
import unsupportedType from './unsupported-type';

export const HOOK_RULES: readonly HarnessRule[] = onlyWhere(mayHaveHooks, [
  bashSyntax,
  deadMatcher,
  downloadToShell,
  ignoredMatcher,
  inputReadTwice,
  invalidFile,
  invalidHandler,
  invalidStructure,
  missingWrapper,
  neverBlocks,
  relativeScript,
  scriptCrlf,
  scriptMissing,
  scriptNotExecutable,
  scriptShebang,
  timeoutUnit,
  unavailableVariable,
  unexpandedVariable,
  unknownEvent,
  unknownField,
  unknownInput,
  unquotedPath,
  unsupportedType,
]);
