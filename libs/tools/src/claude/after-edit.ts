import { timeoutIn, usualProtocol, type AfterEdit } from '@agentlint/harness/hooks/after-edit';

// Source: runs of Claude Code 2.1.358.

export const AFTER_EDIT: AfterEdit = {
  // MultiEdit is for older versions, and for a matcher that a team has widened.
  protocols: [usualProtocol('PostToolUse', ['Edit', 'Write', 'MultiEdit'])],
  file: '.claude/settings.json',
  kind: 'claude-settings',
  event: 'PostToolUse',
  entry: (command) => ({ matcher: 'Edit|Write', hooks: [{ type: 'command', command, timeout: timeoutIn('seconds') }] }),
};
