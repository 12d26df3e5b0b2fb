import type { Rule } from '@agentlint/engine';
import tooDeep from './too-deep';
import wrongExtension from './wrong-extension';
import wrongName from './wrong-name';
import wrongPlace from './wrong-place';

export const LAYOUT_RULES: readonly Rule[] = [tooDeep, wrongExtension, wrongName, wrongPlace];
