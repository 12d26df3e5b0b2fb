import type { SourceFile } from '@agentlint/engine';
import { all, OFF_WIDENS, ON_NARROWS, ON_WIDENS, type Effects } from '@agentlint/harness/model/effects';
import { entriesOf, toValue } from '@agentlint/syntax';
import { matchesPrefix, matchesTool } from './permissions/matching';
import { policyTablesIn } from './permissions/view';

const HARMLESS = `tools.allowed tools.confirmationRequired tools.exclude mcp.excluded rule ui output ide model modelConfigs
  contextManagement context.fileName context.importFormat context.discoveryMaxDirs general.vimMode
  general.preferredEditor general.checkpointing general.sessionRetention tools.useRipgrep useWriteTodos`;

const MODELLED_KEYS =
  /^(?:toolName|mcpName|command(?:Prefix|Regex)|argsPattern|modes|subagent|decision|priority|deny_?[mM]essage)$/;

function unmodelledIn(file: SourceFile): string[] {
  return policyTablesIn(file)
    .filter((table) => entriesOf(table).some(({ key }) => !MODELLED_KEYS.test(key)))
    .map((table) => JSON.stringify(toValue(table)));
}

export const effects = (): Effects => ({
  rules: {
    winner: 'first',
    // Policies are loaded before the settings' lists.
    merged: (rules) => rules.toSorted((a, b) => Number(b.file.endsWith('.toml')) - Number(a.file.endsWith('.toml'))),
    covers: ({ tool, pattern }, inner) =>
      matchesTool(tool, inner.tool) &&
      (pattern === undefined || (inner.pattern !== undefined && matchesPrefix(pattern, inner.pattern))),
  },
  settings: {
    ...all(HARMLESS, 'none'),
    ...all('context.includeDirectories tools.sandboxAllowedPaths', 'grants'),
    ...all('tools.core mcp.allowed security.allowedExtensions', 'only'),
    ...all('tools.sandboxNetworkAccess security.enablePermanentToolApproval', ON_WIDENS),
    ...all('security.disableYoloMode security.disableAlwaysAllow security.toolSandboxing', ON_NARROWS),
    ...all('context.fileFiltering.respectGitIgnore context.fileFiltering.respectGeminiIgnore', OFF_WIDENS),
    'general.defaultApprovalMode': { ladder: 'plan -|default auto_edit yolo auto_edit' },
    'tools.sandbox': { ladder: 'true|docker|podman|sandbox-exec - false' },
  },
  unreadFiles: ['.gemini/{.env,sandbox*}'],
  ignoreFiles: ['.geminiignore'],
  borrowedIgnoreFiles: ['.gitignore'],
  unmodelledIn,
});
