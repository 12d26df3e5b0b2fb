import { timeoutIn, usualProtocol, type AfterEdit } from '@agentlint/harness/hooks/after-edit';

// Sources: docs/hooks/reference.md in Gemini CLI 0.72.0, and runs of it.

const TOOLS = ['write_file', 'replace'];

export const AFTER_EDIT: AfterEdit = {
  protocols: [usualProtocol('AfterTool', TOOLS)],
  file: '.gemini/settings.json',
  kind: 'gemini-settings',
  event: 'AfterTool',
  entry: (command) => ({
    matcher: TOOLS.join('|'),
    hooks: [{ name: 'agentlint', type: 'command', command, timeout: timeoutIn('milliseconds') }],
  }),
};
