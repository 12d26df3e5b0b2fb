import type { Reference, Workspace } from '@agentlint/engine';
import { defineRule, harnessOf, kindOf, toolboxOf, type Tool } from '@agentlint/harness';
import { serversIn } from '@agentlint/harness/model/items';
import { filesIn, kindsFor } from '@agentlint/harness/model/places';
import type { Server } from '@agentlint/harness/model/types';
import { listed, quote, rangeOf } from '@agentlint/syntax';
import { DOCS, withServers } from './examples';
import { kindsGiving, OPTED_IN, peersOf } from './peers';

const targetOf = ({ url, argv }: Server): string =>
  url?.value.replace(/\/$/, '') ?? argv.map(({ value }) => value).join(' ');
const spellingOf = ({ name }: Server): string => name.toLowerCase().replaceAll('_', '-');
const isSame = (a: Server, b: Server): boolean => spellingOf(a) === spellingOf(b) || targetOf(a) === targetOf(b);

/** Undefined where they are not all known, or a file that does not parse may hold more. */
function serversFor(tool: Tool, folder: string, workspace: Workspace): readonly Server[] | undefined {
  const { servers, unknown } = harnessOf(tool, folder, workspace, { facets: ['servers'] });
  const files = kindsFor('servers', tool, toolboxOf(workspace)).flatMap((kind) =>
    filesIn(folder, kind, tool, workspace),
  );
  return unknown.length > 0 || files.some((file) => file.syntaxProblem) ? undefined : servers;
}

/** Of the files that have a server, the first tool's speaks. */
const lacking: Reference<{ server: Server; tools: Tool[] }[]> = (context) => {
  const { file, workspace } = context;
  const peers = peersOf(context);
  const own = peers.length > 1 ? serversIn(file).filter((server) => targetOf(server) !== '') : [];
  if (own.length === 0) return [];
  const known = peers.map((tool) => ({ tool, servers: serversFor(tool, file.root, workspace) }));
  return own.flatMap((server) => {
    const first = known
      .flatMap(({ servers = [] }) => servers)
      .find((one) => one.folder === file.root && isSame(one, server));
    const tools = known
      .filter(({ tool, servers }) => tool !== kindOf(file).tool && servers?.every((one) => !isSame(one, server)))
      .map(({ tool }) => tool);
    return tools.length > 0 && (first?.file ?? file.path) === file.path ? { server, tools } : [];
  });
};

export default defineRule({
  id: 'parity/missing-server',
  severity: 'warning',
  kinds: kindsGiving('servers'),
  description: "One tool has an MCP server that another tool in use lacks. Only with a 'sync' section in the config.",
  source: OPTED_IN,
  references: { lacking },
  examples: { wrong: withServers({}), right: withServers({ docs: { type: 'remote', url: DOCS } }) },
  check({ references, report }) {
    for (const { server, tools } of references.lacking) {
      const names = listed(tools.map(({ name }) => name));
      report({
        ...rangeOf(server),
        message: `server ${quote(server.name)} is not set up for ${names}, which the team also uses`,
        help: `Add it to the settings of ${names}. 'agentlint sync' does not, since a server starts a program or gets data.`,
      });
    }
  },
});
