import type { ImportDialect } from '@agentlint/harness/imports/dialects';
import { mentionsOutsideBackticks, trimmed } from '@agentlint/harness/imports/mentions';
import { IMPORTS as CLAUDE_IMPORTS } from '../claude/imports';

/** A quote or a bracket may stand on either side of the path. */
const MENTION = /(?<=^|[\s(["'])@(?=([^\s"'`>)\]}]{1,1024}))/;

/** As the Copilot CLI reads them. */
export const IMPORTS: ImportDialect = {
  kind: 'copilot-instructions',
  hops: 8,
  mentionsIn: ({ text }) => mentionsOutsideBackticks(text, MENTION).map((one) => trimmed(one, '.,;:!?')),
  lintedItself: CLAUDE_IMPORTS.lintedItself,
  refuses: ['home', 'absolute'],
  sharedName: 'AGENTS.md',
};
