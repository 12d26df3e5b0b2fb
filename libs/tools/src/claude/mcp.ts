import { byVersion, fact, type Consequence } from '@agentlint/harness';
import { transports, type McpDialect } from '@agentlint/harness/mcp/dialects';
import { ANY, BOOLEAN, mapOf, NUMBER, OBJECT, STRING, STRINGS } from '@agentlint/harness/shape';
import { itemsOf, valueAt, type Node } from '@agentlint/syntax';
import { isInOtherPlugin, isPluginSource } from './plugins/mcp-source';
import { claudeDocs } from './sources';

// Sources: Claude Code's mcp page and its SDK 0.3.358.

const DROPPED: Consequence = { cost: 'entry-dropped', does: 'does not start the server' };
const REFUSED = fact(DROPPED, claudeDocs('mcp'));

const REFUSED_IN_PROJECT = byVersion<Consequence>(
  claudeDocs('mcp'),
  { value: { cost: 'file-dropped', does: 'starts none of the servers in this file' }, until: '2.1.112' },
  { value: DROPPED, since: '2.1.358' },
);

/** Older versions do not know these fields. */
const REFUSED_LATELY = byVersion<Consequence | undefined>(
  claudeDocs('mcp'),
  { value: undefined, until: '2.1.112' },
  { value: DROPPED, since: '2.1.358' },
);

const RESERVED_NAMES = ['workspace', 'claude-in-chrome', 'computer-use', 'Claude Preview', 'Claude Browser'];

export const CLAUDE_MCP: McpDialect = {
  wrapper: 'mcpServers',
  types: transports('stdio', 'http streamable-http sse ws'),
  fields: {
    local: { command: STRING, args: STRINGS, env: mapOf(STRING) },
    remote: { url: STRING, headers: mapOf(STRING), headersHelper: STRING, oauth: OBJECT },
    // Copilot reads the same file, and writes `tools` on servers of any type.
    both: { type: STRING, timeout: NUMBER, alwaysLoad: BOOLEAN, tools: ANY },
  },
  variables: ['${NAME}'],
  timeouts: { timeout: 'milliseconds' },
  shortestTimeout: 1000,
  needsType: ['remote'],
  reservedNames: RESERVED_NAMES,
  onWrongType: REFUSED,
  onWrongTypeOf: { timeout: REFUSED_LATELY, alwaysLoad: REFUSED_LATELY },
  onForeignType: REFUSED,
  relativePathHelp: `Use a command on the PATH, or have a shell find it: sh -c 'exec "$(git rev-parse --show-toplevel)/PATH"'.`,
};

export const PROJECT_MCP: McpDialect = {
  ...CLAUDE_MCP,
  needsWrapperWhenEmpty: true,
  // Outside plugins, it is set for the server and not for the reading of its config.
  projectFolder: { variable: 'CLAUDE_PROJECT_DIR', withDefault: '${CLAUDE_PROJECT_DIR:-.}' },
  onWrongType: REFUSED_IN_PROJECT,
  onForeignType: REFUSED_IN_PROJECT,
  onNoTransport: REFUSED_IN_PROJECT,
  isReadByAnother: isInOtherPlugin,
  isPluginSource,
};

export const AGENT_MCP: McpDialect = { ...CLAUDE_MCP, inList: true };

const IN_PLUGIN: McpDialect = { ...CLAUDE_MCP, relativePathHelp: "Start the path from '${CLAUDE_PLUGIN_ROOT}'." };

export const PLUGIN_MCP: McpDialect = { ...IN_PLUGIN, wrapperOptional: true, isReadByAnother: isInOtherPlugin };

export const MANIFEST_MCP: McpDialect = { ...IN_PLUGIN, embedded: true, tablesIn: inlineTables };

export const MARKETPLACE_MCP: McpDialect = {
  ...MANIFEST_MCP,
  tablesIn: (marketplace) => itemsOf(valueAt(marketplace, 'plugins')).flatMap(inlineTables),
};

function inlineTables(manifest: Node | undefined): Node[] {
  const value = valueAt(manifest, 'mcpServers');
  return value?.type === 'map' ? [value] : itemsOf(value).filter((node) => node.type === 'map');
}
