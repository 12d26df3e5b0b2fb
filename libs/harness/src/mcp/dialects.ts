import type { ToolId } from '../tool';
import { ANY, BOOLEAN, each, mapOf, NUMBER, STRING, STRINGS, words, type Shape } from '../shape';

// Sources: Claude Code's mcp page and its SDK 0.3.358; Cursor's mcp page and @cursor/sdk 1.5.3; VS Code's
// mcp-configuration.md; Codex's config reference; docs/tools/mcp-server.md of @google/gemini-cli 0.72.0;
// the types of @opencode-ai/sdk 1.19.6; docs/mcp.md of @earendil-works/pi-coding-agent 1.10.0.

export type Transport = 'local' | 'remote';
type Fields = Readonly<Record<string, Shape>>;

/** The ways of writing a variable, by example. `editor` is `${workspaceFolder}` and its kin. */
export type VariableForm = '$NAME' | '${NAME}' | '${env:NAME}' | '{env:NAME}' | '${input:id}' | 'editor';

export interface McpDialect {
  readonly platform: ToolId;
  /** The top-level key above the servers. */
  readonly wrapper: string;
  /** The values of `type`. Empty where the tool has no such field. */
  readonly types: ReadonlyMap<string, Transport>;
  readonly fields: Readonly<Record<Transport | 'both', Fields>>;
  /** The sources list only some fields, so only a near miss or another tool's field is known to be wrong. */
  readonly partial?: true;
  /** The tool is known to refuse a value of the wrong type. */
  readonly refusesWrongTypes?: true;
  /** What it expands. The first is the form to write. */
  readonly variables: readonly VariableForm[];
  readonly timeouts: Readonly<Record<string, 'seconds' | 'milliseconds'>>;
}

const TEXT_MAP = mapOf(STRING);
const OBJECT = mapOf(ANY);

function types(local: string, remote: string): Map<string, Transport> {
  return new Map([[local, 'local'], ...words(remote).map((name) => [name, 'remote'] as const)]);
}

export const CLAUDE_MCP: McpDialect = {
  platform: 'claude',
  wrapper: 'mcpServers',
  types: types('stdio', 'http streamable-http sse ws'),
  fields: {
    local: { command: STRING, args: STRINGS, env: TEXT_MAP },
    remote: { url: STRING, headers: TEXT_MAP, headersHelper: STRING, oauth: OBJECT },
    // Copilot reads the same file, and writes `tools` on servers of any type.
    both: { type: STRING, timeout: NUMBER, alwaysLoad: BOOLEAN, tools: ANY },
  },
  refusesWrongTypes: true,
  variables: ['${NAME}'],
  timeouts: { timeout: 'milliseconds' },
};

export const RESERVED_CLAUDE_SERVERS = [
  'workspace',
  'claude-in-chrome',
  'computer-use',
  'Claude Preview',
  'Claude Browser',
];

export const CURSOR_MCP: McpDialect = {
  platform: 'cursor',
  wrapper: 'mcpServers',
  types: types('stdio', 'http streamable-http sse'),
  fields: {
    local: { command: STRING, args: STRINGS, env: TEXT_MAP, envFile: STRING, cwd: STRING },
    remote: { url: STRING, headers: TEXT_MAP, auth: OBJECT },
    both: { type: STRING },
  },
  variables: ['${env:NAME}', '${NAME}', 'editor'],
  timeouts: {},
};

export const VSCODE_MCP: McpDialect = {
  platform: 'copilot',
  wrapper: 'servers',
  types: types('stdio', 'http sse'),
  fields: {
    local: {
      ...each('command cwd envFile', STRING),
      args: STRINGS,
      env: mapOf({ string: true, number: true, null: true }),
      sandboxEnabled: BOOLEAN,
      sandbox: OBJECT,
    },
    remote: { url: STRING, headers: TEXT_MAP, oauth: OBJECT },
    both: { type: STRING, dev: OBJECT, gallery: ANY, version: ANY },
  },
  variables: ['${env:NAME}', '${input:id}', 'editor'],
  timeouts: {},
};

export const GEMINI_MCP: McpDialect = {
  platform: 'gemini',
  wrapper: 'mcpServers',
  types: types('stdio', 'http sse'),
  fields: {
    local: { command: STRING, args: STRINGS, cwd: STRING },
    remote: {
      ...each('url httpUrl authProviderType targetAudience targetServiceAccount', STRING),
      headers: TEXT_MAP,
      oauth: OBJECT,
    },
    both: {
      type: STRING,
      env: TEXT_MAP,
      timeout: NUMBER,
      trust: BOOLEAN,
      ...each('includeTools excludeTools', STRINGS),
    },
  },
  partial: true,
  variables: ['${NAME}', '$NAME'],
  timeouts: { timeout: 'milliseconds' },
};

export const CODEX_MCP: McpDialect = {
  platform: 'codex',
  wrapper: 'mcp_servers',
  types: new Map(),
  fields: {
    local: { command: STRING, args: STRINGS, env: TEXT_MAP, env_vars: { list: ANY }, cwd: STRING },
    remote: {
      ...each('url bearer_token_env_var oauth_resource', STRING),
      ...each('http_headers env_http_headers', TEXT_MAP),
      scopes: STRINGS,
    },
    both: {
      ...each('enabled required', BOOLEAN),
      ...each('enabled_tools disabled_tools', STRINGS),
      ...each('startup_timeout_sec startup_timeout_ms tool_timeout_sec', NUMBER),
      ...each('tools oauth', ANY),
    },
  },
  partial: true,
  refusesWrongTypes: true,
  variables: [],
  timeouts: { startup_timeout_sec: 'seconds', tool_timeout_sec: 'seconds', startup_timeout_ms: 'milliseconds' },
};

export const OPENCODE_MCP: McpDialect = {
  platform: 'opencode',
  wrapper: 'mcp',
  types: types('local', 'remote'),
  fields: {
    local: { command: STRINGS, environment: TEXT_MAP, cwd: STRING },
    remote: { url: STRING, headers: TEXT_MAP, oauth: { ...OBJECT, boolean: true } },
    both: { type: STRING, enabled: BOOLEAN, timeout: { ...OBJECT, number: true } },
  },
  refusesWrongTypes: true,
  variables: ['{env:NAME}'],
  timeouts: { timeout: 'milliseconds' },
};

export const PI_MCP: McpDialect = {
  platform: 'pi',
  wrapper: 'mcpServers',
  types: types('stdio', 'http streamable-http'),
  fields: {
    local: { command: STRING, args: STRINGS, env: TEXT_MAP, cwd: STRING },
    remote: { url: STRING, headers: TEXT_MAP, oauth: ANY, auth: ANY },
    both: { type: STRING, timeout: NUMBER, enabled: BOOLEAN, description: STRING, exposure: ANY, toolExposure: ANY },
  },
  partial: true,
  // What Pi makes of a bare $NAME is unconfirmed.
  variables: ['${NAME}', '$NAME'],
  timeouts: { timeout: 'seconds' },
};

/** Each row is one field, under the names that people and other tools give it. */
export const FIELD_COUNTERPARTS = [
  'command cmd',
  'args arguments',
  'env environment envs',
  'url httpUrl serverUrl uri endpoint baseUrl',
  'headers http_headers',
  'type transport transportType',
  'timeout startup_timeout_sec',
  'includeTools enabled_tools',
  'excludeTools disabled_tools',
].map(words);

/** Each row is one transport. */
export const TYPE_COUNTERPARTS = [
  'stdio local',
  'http remote streamable-http streamableHttp https url',
  'sse remote',
].map(words);

/** A top-level key that is meant to hold MCP servers, in this tool's spelling or another's. */
export function isServerTableKey(key: string): boolean {
  return /^(?:mcp|mcp[-_ .]?servers?|servers)$/i.test(key);
}
