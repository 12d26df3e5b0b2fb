import { timeoutIn, usualProtocol, type AfterEdit } from '@agentlint/harness/hooks/after-edit';

// Cursor was not run. `afterFileEdit` would be the nearer event, but no answer to it is known to reach the agent.

const TOOLS = ['Write', 'Delete'];

export const AFTER_EDIT: AfterEdit = {
  protocols: [{ ...usualProtocol('postToolUse', TOOLS), answer: (text) => ({ additional_context: text }) }],
  file: '.cursor/hooks.json',
  kind: 'cursor-hooks',
  required: { version: 1 },
  event: 'postToolUse',
  entry: (command) => ({ matcher: TOOLS.join('|'), command, timeout: timeoutIn('seconds') }),
};
