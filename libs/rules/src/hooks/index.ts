import { onlyWhere } from '@agentlint/engine';
import type { HarnessRule } from '@agentlint/harness';
import { mayHaveHooks } from '@agentlint/harness/hooks/view';
import deadMatcher from './dead-matcher';
import downloadToShell from './download-to-shell';
import ignoredMatcher from './ignored-matcher';
import invalidHandler from './invalid-handler';
import invalidStructure from './invalid-structure';
import missingWrapper from './missing-wrapper';
import scriptCrlf from './script-crlf';
import scriptMissing from './script-missing';
import scriptNotExecutable from './script-not-executable';
import scriptShebang from './script-shebang';
import timeoutUnit from './timeout-unit';
import unknownEvent from './unknown-event';
import unknownField from './unknown-field';
import unquotedPath from './unquoted-path';
import unsupportedType from './unsupported-type';

export const HOOK_RULES: readonly HarnessRule[] = onlyWhere(mayHaveHooks, [
  deadMatcher,
  downloadToShell,
  ignoredMatcher,
  invalidHandler,
  invalidStructure,
  missingWrapper,
  scriptCrlf,
  scriptMissing,
  scriptNotExecutable,
  scriptShebang,
  timeoutUnit,
  unknownEvent,
  unknownField,
  unquotedPath,
  unsupportedType,
]);
