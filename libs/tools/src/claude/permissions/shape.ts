import { ANY, BOOLEAN, each, object, oneOf, STRINGS, words } from '@agentlint/harness/shape';

// Source: the Settings type of @anthropic-ai/claude-agent-sdk 0.3.358.

export const PERMISSION_KEYS_OUTSIDE_PROJECTS = words(`
  blockReadsExemptPaths workingDirectoriesAsGiven workingDirectoriesExclude webFetchAllowRulesSkipAsk`);

export const CLAUDE_PERMISSIONS = object({
  ...each('allow deny ask additionalDirectories', STRINGS),
  defaultMode: oneOf('default manual acceptEdits auto dontAsk bypassPermissions plan'),
  ...each('disableBypassPermissionsMode disableAutoMode', oneOf('disable')),
  ...each('blockReadsOutsideWorkingDirectories blockWritesOutsideWorkingDirectories denyInsteadOfPrompting', BOOLEAN),
  ...each(PERMISSION_KEYS_OUTSIDE_PROJECTS.join(' '), ANY),
});
