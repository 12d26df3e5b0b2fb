import type { Rule } from '@agentlint/engine';
import empty from './empty';
import missingHeading from './missing-heading';
import olderForm from './older-form';
import personalFileShared from './personal-file-shared';
import replacesSystemPrompt from './replaces-system-prompt';
import tooLarge from './too-large';
import tooLong from './too-long';

export const INSTRUCTION_RULES: readonly Rule[] = [
  empty,
  missingHeading,
  olderForm,
  personalFileShared,
  replacesSystemPrompt,
  tooLarge,
  tooLong,
];
