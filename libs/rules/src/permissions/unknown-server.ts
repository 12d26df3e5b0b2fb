import { certainName, type Reference } from '@agentlint/engine';
import { defineRule, harnessOf, kindOf, kindsWith, toolNameOf } from '@agentlint/harness';
import { serversIn } from '@agentlint/harness/model/items';
import { withPermissions } from '@agentlint/harness/permissions/examples';
import { nearestName, quote, rangeOf } from '@agentlint/syntax';
import { claudeDocs } from '../citations';

const declaredServers: Reference<readonly string[]> = ({ file, workspace }) => {
  const { tool, mcp, serversNamedIn } = kindOf(file);
  if (!tool || !serversNamedIn?.(file).length) return [];
  const { servers } = harnessOf(tool, file.root, workspace, { facets: ['servers'], asWritten: true });
  return [...new Set([...servers, ...(mcp ? serversIn(file) : [])].map(({ name }) => name))];
};

/** As it stands in the name of a tool. */
const plain = (name: string): string => name.replace(/[^\w-]/g, '_');
const stem = (name: string): string => name.toLowerCase().replace(/^mcp[-_]|(?:[-_]mcp)?(?:[-_]server)?$/g, '');

const withRule = (rule: string) => ({
  files: {
    '.mcp.json': { mcpServers: { tracker: { command: 'tracker-mcp' } } },
    ...withPermissions({ deny: [rule] }).files,
  },
});

export default defineRule({
  id: 'permissions/unknown-server',
  severity: 'warning',
  kinds: kindsWith('serversNamedIn'),
  description:
    "A permission misspells an MCP server of the project. A name that is not close to one may be a person's own server.",
  source: claudeDocs('permissions'),
  references: { declared: declaredServers },
  examples: { wrong: withRule('mcp__traker'), right: withRule('mcp__tracker') },
  check({ file, references: { declared }, config, report }) {
    if (declared.length === 0) return;
    const settled = new Set(declared.flatMap((name) => [name, plain(name)]));
    for (const server of kindOf(file).serversNamedIn?.(file) ?? []) {
      const { name, isOfProject } = server;
      if (settled.has(name) || config.knows('values', name)) continue;
      settled.add(name);
      const close = certainName(name, declared) ?? declared.find((one) => stem(one) === stem(name));
      if (close === undefined && !isOfProject) continue;
      const meant = close ?? nearestName(name, declared);
      report({
        ...rangeOf(server),
        message: `the project has no MCP server ${quote(name)}, so ${toolNameOf(file)} applies this to none of its servers`,
        help: meant === undefined ? 'Remove it, or declare the server.' : `Did you mean ${quote(meant)}?`,
      });
    }
  },
});
