import type { HarnessRule } from '@agentlint/harness';
import commentInValue from './comment-in-value';
import cutShort from './cut-short';
import damagedByRetry from './damaged-by-retry';
import displaced from './displaced';
import foreignKey from './foreign-key';
import ineffectiveKey from './ineffective-key';
import invalidValue from './invalid-value';
import invalid from './invalid';
import unclosed from './unclosed';
import unknownKey from './unknown-key';
import wrongType from './wrong-type';

export const FRONTMATTER_RULES: readonly HarnessRule[] = [
  commentInValue,
  cutShort,
  damagedByRetry,
  displaced,
  foreignKey,
  ineffectiveKey,
  invalidValue,
  invalid,
  unclosed,
  unknownKey,
  wrongType,
];
