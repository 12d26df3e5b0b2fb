import type { Rule } from '@agentlint/engine';
import allExtraIncomplete from './all-extra-incomplete';
import cliBypassesFacade from './cli-bypasses-facade';
import eagerOptionalImport from './eager-optional-import';
import facadeDocstringMissing from './facade-docstring-missing';
import facadeHintMissing from './facade-hint-missing';
import facadeMissing from './facade-missing';
import facadeNotExported from './facade-not-exported';
import facadeReturnNotJson from './facade-return-not-json';
import importNotInExtras from './import-not-in-extras';
import installHintMissing from './install-hint-missing';
import interfaceImportsCore from './interface-imports-core';
import interfaceImportsInternals from './interface-imports-internals';
import mainMissing from './main-missing';
import mcpExtraMissing from './mcp-extra-missing';
import scriptMissing from './script-missing';
import swallowedException from './swallowed-exception';
import syntaxError from './syntax-error';
import thirdPartyInCore from './third-party-in-core';
import toolDocstringMissing from './tool-docstring-missing';
import toolParameterUndocumented from './tool-parameter-undocumented';
import toolReturnNotString from './tool-return-not-string';
import unguardedOptionalImport from './unguarded-optional-import';
import versionMismatch from './version-mismatch';

export const PYTHON_RULES: readonly Rule[] = [
  syntaxError,
  facadeMissing,
  mainMissing,
  facadeNotExported,
  versionMismatch,
  thirdPartyInCore,
  unguardedOptionalImport,
  installHintMissing,
  importNotInExtras,
  eagerOptionalImport,
  interfaceImportsInternals,
  cliBypassesFacade,
  interfaceImportsCore,
  scriptMissing,
  mcpExtraMissing,
  allExtraIncomplete,
  facadeDocstringMissing,
  facadeHintMissing,
  toolDocstringMissing,
  toolParameterUndocumented,
  facadeReturnNotJson,
  toolReturnNotString,
  swallowedException,
];
