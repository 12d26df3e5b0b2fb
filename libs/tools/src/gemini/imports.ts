import type { ImportDialect } from '@agentlint/harness/imports/dialects';
import { mentionsOutsideBackticks } from '@agentlint/harness/imports/mentions';

/** It includes `@~/x`, which Gemini leaves as text. */
const MENTION = /(?<=^|[ \t\r\n])@(?=([./A-Za-z][^ \t\r\n]*|~\/[^ \t\r\n]*))/;

export const IMPORTS: ImportDialect = {
  kind: 'gemini-md',
  hops: 5,
  mentionsIn: ({ text }) => mentionsOutsideBackticks(text, MENTION),
  lintedItself: /(?:^|\/)GEMINI\.md$/,
  refuses: ['home'],
  marksFailures: true,
};
