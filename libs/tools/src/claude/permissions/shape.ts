import { byVersion } from '@agentlint/harness';
import { ANY, BOOLEAN, each, object, oneOf, STRINGS, words } from '@agentlint/harness/shape';
import { claudeDocs } from '../sources';

// Source: the Settings type of @anthropic-ai/claude-agent-sdk 0.3.358.

export const PERMISSION_KEYS_OUTSIDE_PROJECTS = words(`
  blockReadsExemptPaths workingDirectoriesAsGiven workingDirectoriesExclude webFetchAllowRulesSkipAsk`);

/** The modes that Claude Code does not take from a project's settings. */
export const IGNORED_MODES = byVersion<readonly string[]>(
  claudeDocs('permission-modes'),
  { value: [], until: '2.1.112' },
  { value: ['auto', 'bypassPermissions'] },
);

export const CLAUDE_PERMISSIONS = object({
  ...each('allow deny ask additionalDirectories', STRINGS),
  defaultMode: oneOf('default manual acceptEdits auto dontAsk bypassPermissions plan'),
  ...each('disableBypassPermissionsMode disableAutoMode', oneOf('disable')),
  ...each('blockReadsOutsideWorkingDirectories blockWritesOutsideWorkingDirectories denyInsteadOfPrompting', BOOLEAN),
  ...each(PERMISSION_KEYS_OUTSIDE_PROJECTS.join(' '), ANY),
  ...each('blockFileToolReadsOutsideWorkingDirectories webFetchAllowRulesSkipAsk', BOOLEAN),
});
