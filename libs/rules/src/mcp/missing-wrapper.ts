import { renameTo, type Problem, type SourceFile } from '@agentlint/engine';
import { defineRule } from '@agentlint/harness';
import { isPluginSource } from '@agentlint/harness/mcp/plugin-source';
import { holdsServers, looksLikeServer, serversOf } from '@agentlint/harness/mcp/view';
import { parsedConfig } from '@agentlint/harness/settings/parsed';
import { claudeDocs } from '@agentlint/harness/sources';
import { entriesOf, entryOf, quote, valueAt, type Entry, type MapNode } from '@agentlint/syntax';
import { renameStandIn, standInFor } from '@agentlint/harness/checks/fields';
import { wrapObject } from '@agentlint/harness/checks/json-edits';
import { openingOf } from '@agentlint/harness/checks/mismatches';
import { REMOTE, withServer } from './examples';
import { readerOf } from './reader';

/** Files that exist only to hold servers. */
const SERVER_FILES = ['claude-mcp', 'plugin-mcp', 'cursor-mcp', 'vscode-mcp', 'pi-mcp'];

export default defineRule({
  id: 'mcp/missing-wrapper',
  severity: 'error',
  strict: 'error',
  kinds: [...SERVER_FILES, 'gemini-settings', 'codex-config', 'opencode-config'],
  description: 'MCP servers are not under the top-level key that the tool reads.',
  source: claudeDocs('mcp'),
  fixable: true,
  examples: { wrong: { files: { '.mcp.json': { servers: { catalog: REMOTE } } } }, right: withServer(REMOTE) },
  references: { isPluginSource },
  check({ file, references, report }) {
    const { data } = parsedConfig(file);
    if (data?.type !== 'map' || references.isPluginSource) return;
    const { wrapper } = serversOf(file).dialect;
    const wrapped = entryOf(data, wrapper) !== undefined;
    const dedicated = SERVER_FILES.includes(file.kind);
    // VS Code's handling of other keys is undocumented, and the other tools go on with the rest of their settings.
    const severity = dedicated && !wrapped && file.kind !== 'vscode-mcp' ? 'error' : 'warning';
    const strays = data.entries.filter((entry) => entry.key !== wrapper && isStray(file, entry));
    for (const entry of strays) report({ ...strayProblem(file, data, entry, wrapper, strays.length === 1), severity });
    if (!dedicated || strays.length > 0 || (file.kind === 'plugin-mcp' && !wrapped)) return;

    const bare = data.entries.filter(({ key, value }) => key !== wrapper && looksLikeServer(value));
    if (wrapped) {
      for (const { key, keyRange } of bare) {
        const message = `the server ${quote(key)} stands outside ${quote(wrapper)}, so ${readerOf(file)} does not load it`;
        report({ ...keyRange, message, help: `Move it into ${quote(wrapper)}.`, severity });
      }
    } else if (file.kind === 'claude-mcp' || data.entries.some(({ key }) => key !== 'inputs' && key !== '$schema')) {
      const standIn = standInFor(wrapper, data, [wrapper], []);
      const onlyServers = bare.length > 0 && bare.length === data.entries.length;
      report({
        ...((standIn ?? bare[0])?.keyRange ?? openingOf(data)),
        message: `the file has no top-level ${quote(wrapper)}, so ${readerOf(file)} loads no server from it`,
        help: `Put the servers under it: { "${wrapper}": { … } }.`,
        severity,
        fix: standIn ? renameStandIn(file, data, standIn, wrapper) : onlyServers ? wrapObject(file, data, wrapper) : [],
      });
    }
  },
});

function isStray(file: SourceFile, entry: Entry): boolean {
  if (!holdsServers(entry)) return false;
  // Gemini CLI has settings of its own under `mcp`.
  if (file.kind !== 'gemini-settings' || entry.key !== 'mcp') return true;
  return entriesOf(entry.value).some((inner) => holdsServers(inner) || looksLikeServer(inner.value));
}

function strayProblem(file: SourceFile, data: MapNode, entry: Entry, wrapper: string, alone: boolean): Problem {
  const nested = entriesOf(entry.value).find(holdsServers);
  const written = nested ? `${entry.key}.${nested.key}` : entry.key;
  const renamable = alone && !nested && entry.key !== 'mcp' && !valueAt(data, wrapper) && file.syntax !== 'toml';
  return {
    ...entry.keyRange,
    message: `${readerOf(file)} reads servers from ${quote(wrapper)}, so those under ${quote(written)} are not loaded`,
    help: `Move them to ${quote(wrapper)}.`,
    fix: renamable && file.kind !== 'opencode-config' ? renameTo(file, entry, wrapper) : [],
  };
}
