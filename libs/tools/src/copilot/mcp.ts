import type { Problem, SourceFile } from '@agentlint/engine';
import { fact } from '@agentlint/harness';
import { transports, type McpDialect } from '@agentlint/harness/mcp/dialects';
import { ANY, BOOLEAN, each, mapOf, OBJECT, STRING, STRINGS } from '@agentlint/harness/shape';
import { entryOf, valueAt } from '@agentlint/syntax';
import { vscodeDocs } from './sources';

// Source: VS Code's mcp-configuration.md.

const REFERENCE = vscodeDocs('agents/reference/mcp-configuration.md');

export const VSCODE_MCP: McpDialect = {
  wrapper: 'servers',
  types: transports('stdio', 'http sse'),
  fields: {
    local: {
      ...each('command cwd envFile', STRING),
      args: STRINGS,
      env: mapOf({ string: true, number: true, null: true }),
      sandboxEnabled: BOOLEAN,
      sandbox: OBJECT,
    },
    remote: { url: STRING, headers: mapOf(STRING), oauth: OBJECT },
    both: { type: STRING, dev: OBJECT, gallery: ANY, version: ANY },
  },
  variables: ['${env:NAME}', '${input:id}', 'editor'],
  timeouts: {},
  reader: 'VS Code',
  maySplitCommand: true,
  startsInOwnFolder: true,
  // Its handling of other top-level keys is undocumented.
  onNoWrapper: fact({ cost: 'file-dropped', unconfirmed: true }, REFERENCE),
  ignoredOutsideServers: ignoredGrants,
};

const SANDBOX_GRANTS = [
  ['filesystem', 'allowWrite'],
  ['network', 'allowedDomains'],
] as const;

function ignoredGrants(file: SourceFile): Problem[] {
  const sandbox = valueAt(file.data, 'sandbox');
  return SANDBOX_GRANTS.flatMap(([section, key]) => {
    const grant = entryOf(valueAt(sandbox, section), key) ?? entryOf(sandbox, key);
    const message = `VS Code takes only deny rules from the top-level 'sandbox', so it ignores '${key}'`;
    return grant ? { ...grant.keyRange, message, help: "Move it to the server's own 'sandbox'." } : [];
  });
}
