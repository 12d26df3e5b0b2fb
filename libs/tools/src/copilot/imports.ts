import type { ImportDialect } from '@agentlint/harness/imports/dialects';
import { IMPORTS as CLAUDE_IMPORTS } from '../claude/imports';

/** Copilot documents neither its exact syntax nor a depth, so Claude's syntax and a depth that no real chain has stand in. */
export const IMPORTS: ImportDialect = {
  kind: 'copilot-instructions',
  hops: 100,
  mentionsIn: CLAUDE_IMPORTS.mentionsIn,
  lintedItself: CLAUDE_IMPORTS.lintedItself,
  refuses: ['home', 'absolute'],
  sharedName: 'AGENTS.md',
  unconfirmed: true,
};
