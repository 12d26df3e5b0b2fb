import type { HarnessRule } from '@agentlint/harness';
import empty from './empty';
import missingHeading from './missing-heading';
import olderForm from './older-form';
import personalFileShared from './personal-file-shared';
import replacesSystemPrompt from './replaces-system-prompt';
import tooLarge from './too-large';
import tooLong from './too-long';

export const INSTRUCTION_RULES: readonly HarnessRule[] = [
  empty,
  missingHeading,
  olderForm,
  personalFileShared,
  replacesSystemPrompt,
  tooLarge,
  tooLong,
];
