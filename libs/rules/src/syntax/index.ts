import type { FileKind, Rule } from '@agentlint/engine';
import byteOrderMark from './byte-order-mark';
import duplicateKey from './duplicate-key';
import { encodingRule } from './encoding';
import invalidJson from './invalid-json';
import invalidToml from './invalid-toml';
import mergeConflict from './merge-conflict';
import topLevelType from './top-level-type';

export const syntaxRules = (kinds: readonly FileKind[]): readonly Rule[] => [
  byteOrderMark,
  duplicateKey,
  encodingRule(kinds),
  invalidJson,
  invalidToml,
  mergeConflict,
  topLevelType,
];
