import type { HarnessRule } from '@agentlint/harness';
import empty from './empty';
import olderForm from './older-form';
import personalFileShared from './personal-file-shared';
import tooLarge from './too-large';

export const INSTRUCTION_RULES: readonly HarnessRule[] = [empty, olderForm, personalFileShared, tooLarge];
