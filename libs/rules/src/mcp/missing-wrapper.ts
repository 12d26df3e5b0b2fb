import { renameTo, type Problem, type Reference, type SourceFile } from '@agentlint/engine';
import { defineRule, kindOf, kindsWhere } from '@agentlint/harness';
import { renameStandIn, standInFor } from '@agentlint/harness/checks/fields';
import { wrapObject } from '@agentlint/harness/checks/json-edits';
import { openingOf } from '@agentlint/harness/checks/mismatches';
import { takesCommandList } from '@agentlint/harness/mcp/dialects';
import { REMOTE, withServer } from '@agentlint/harness/mcp/examples';
import { outcomeIn, readingInUse, type McpReading } from '@agentlint/harness/mcp/reading';
import { holdsServers, looksLikeServer, mcpDialectOf } from '@agentlint/harness/mcp/view';
import { parsedConfig } from '@agentlint/harness/settings/parsed';
import { entriesOf, entryOf, quote, valueAt, type Entry, type MapNode } from '@agentlint/syntax';
import { claudeDocs } from '../citations';

/** Top-level keys that a file may have though it declares no server. */
const BESIDE_SERVERS = ['inputs', '$schema'];

const isPluginSource: Reference<boolean> = ({ file, resolve }) => {
  const own = mcpDialectOf(file)?.isPluginSource;
  return own !== undefined && resolve(own);
};

export default defineRule({
  id: 'mcp/missing-wrapper',
  severity: 'error',
  strict: 'error',
  kinds: kindsWhere(({ role, mcp }) => role === 'config' && mcp !== undefined && !mcp.embedded),
  description: 'MCP servers are not under the top-level key that the tool reads.',
  source: claudeDocs('mcp'),
  fixable: true,
  examples: { wrong: { files: { '.mcp.json': { servers: { catalog: REMOTE } } } }, right: withServer(REMOTE) },
  references: { reading: readingInUse, isPluginSource },
  check({ file, references, report }) {
    const { reading } = references;
    const { data } = parsedConfig(file);
    if (data?.type !== 'map' || references.isPluginSource) return;
    const { wrapper, wrapperOptional, needsWrapperWhenEmpty, onNoWrapper } = reading.dialect;
    const wrapped = entryOf(data, wrapper) !== undefined;
    const dedicated = !kindOf(file).settings && !kindOf(file).hooks;
    // Where the file holds more than servers, the tool goes on with the rest.
    const severity = dedicated && !wrapped && !outcomeIn(reading, onNoWrapper)?.unconfirmed ? 'error' : 'warning';
    const strays = data.entries.filter((entry) => entry.key !== wrapper && isStray(file, entry));
    for (const entry of strays) report({ ...strayProblem(file, reading, data, entry, strays.length === 1), severity });
    if (!dedicated || strays.length > 0 || (wrapperOptional && !wrapped)) return;

    const bare = data.entries.filter(({ key, value }) => key !== wrapper && looksLikeServer(value));
    if (wrapped) {
      for (const { key, keyRange } of bare) {
        const message = `the server ${quote(key)} stands outside ${quote(wrapper)}, so ${reading.reader} does not load it`;
        report({ ...keyRange, message, help: `Move it into ${quote(wrapper)}.`, severity });
      }
    } else if (needsWrapperWhenEmpty || data.entries.some(({ key }) => !BESIDE_SERVERS.includes(key))) {
      const standIn = standInFor(wrapper, data, [wrapper], []);
      const onlyServers = bare.length > 0 && bare.length === data.entries.length;
      report({
        ...((standIn ?? bare[0])?.keyRange ?? openingOf(data)),
        message: `the file has no top-level ${quote(wrapper)}, so ${reading.reader} loads no server from it`,
        help: `Put the servers under it: { "${wrapper}": { … } }.`,
        severity,
        fix: standIn ? renameStandIn(file, data, standIn, wrapper) : onlyServers ? wrapObject(file, data, wrapper) : [],
      });
    }
  },
});

function isStray(file: SourceFile, entry: Entry): boolean {
  if (!holdsServers(entry)) return false;
  // The tool may have settings of its own under such a name.
  if (!Object.hasOwn(kindOf(file).settings?.shape.map?.keys ?? {}, entry.key)) return true;
  return entriesOf(entry.value).some((inner) => holdsServers(inner) || looksLikeServer(inner.value));
}

function strayProblem(file: SourceFile, reading: McpReading, data: MapNode, entry: Entry, alone: boolean): Problem {
  const { wrapper } = reading.dialect;
  const nested = entriesOf(entry.value).find(holdsServers);
  const written = nested ? `${entry.key}.${nested.key}` : entry.key;
  const renamable = alone && !nested && entry.key !== 'mcp' && !valueAt(data, wrapper) && file.syntax !== 'toml';
  // Servers that were written for another tool then need more than a rename.
  const differs = takesCommandList(reading.dialect);
  return {
    ...entry.keyRange,
    message: `${reading.reader} reads servers from ${quote(wrapper)}, so those under ${quote(written)} are not loaded`,
    help: `Move them to ${quote(wrapper)}.`,
    fix: renamable && !differs ? renameTo(file, entry, wrapper) : [],
  };
}
