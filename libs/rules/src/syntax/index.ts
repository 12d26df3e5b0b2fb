import type { HarnessRule } from '@agentlint/harness';
import byteOrderMark from './byte-order-mark';
import duplicateKey from './duplicate-key';
import encoding from './encoding';
import invalidJson from './invalid-json';
import invalidToml from './invalid-toml';
import invalidYaml from './invalid-yaml';
import mergeConflict from './merge-conflict';
import topLevelType from './top-level-type';

export const SYNTAX_RULES: readonly HarnessRule[] = [
  byteOrderMark,
  duplicateKey,
  encoding,
  invalidJson,
  invalidToml,
  invalidYaml,
  mergeConflict,
  topLevelType,
];
