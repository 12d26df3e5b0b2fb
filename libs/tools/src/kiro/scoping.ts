import type { Scoping } from '@agentlint/harness/repository-facts';
import { splitGlobs, stringAt } from '@agentlint/syntax';

export const FILE_MATCH: Scoping = {
  key: 'fileMatchPattern',
  applies: (fields) => stringAt(fields, 'inclusion')?.value === 'fileMatch',
  keepsCommas: true,
  flaws: [
    {
      why: 'is taken for one pattern, commas included',
      help: 'Write a list, such as ["src/**", "test/**"].',
      isIn: (pattern) => splitGlobs(pattern).length > 1,
    },
  ],
};
