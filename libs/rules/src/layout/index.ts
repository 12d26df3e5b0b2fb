import type { HarnessRule } from '@agentlint/harness';
import tooDeep from './too-deep';
import wrongExtension from './wrong-extension';
import wrongName from './wrong-name';
import wrongPlace from './wrong-place';

export const LAYOUT_RULES: readonly HarnessRule[] = [tooDeep, wrongExtension, wrongName, wrongPlace];
