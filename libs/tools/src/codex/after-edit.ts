import { patchedFiles, textAt, timeoutIn, usualProtocol, type AfterEdit } from '@agentlint/harness/hooks/after-edit';

// Source: runs of Codex 0.177.3. It announces a patch as `apply_patch` even where the model sent it through the shell.

export const AFTER_EDIT: AfterEdit = {
  protocols: [usualProtocol('PostToolUse', ['apply_patch'], (input) => textAt(input, 'command').flatMap(patchedFiles))],
  file: '.codex/hooks.json',
  kind: 'codex-hooks',
  event: 'PostToolUse',
  entry: (command) => ({
    matcher: 'apply_patch',
    hooks: [{ type: 'command', command, timeout: timeoutIn('seconds') }],
  }),
  caveat: 'Codex runs a new hook once you have approved it under /hooks.',
};
