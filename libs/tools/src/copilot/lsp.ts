import type { SourceFile } from '@agentlint/engine';
import { fact, type Consequence, type ToolFile } from '@agentlint/harness';
import type { Malformed } from '@agentlint/harness/plugins/dialects';
import { ANY, each, mapOf, NUMBER, object, STRING, STRINGS } from '@agentlint/harness/shape';
import { packaged } from '@agentlint/harness/sources';
import { entriesOf, entryOf, quote, stringAt, valueAt } from '@agentlint/syntax';

const SOURCE = packaged('@github/copilot 1.0.102')('copilot lsp list');
const STARTS_NONE = fact<Consequence>({ cost: 'file-dropped', does: 'starts no language server of this file' }, SOURCE);
const LAUNCHERS = ['command', 'bash', 'powershell'];

const SERVER = object(
  {
    ...each('command bash powershell cwd rootUri', STRING),
    ...each('fileExtensions env', mapOf(STRING)),
    ...each('requestTimeoutMs initializationTimeoutMs spawnTimeoutMs warmupTimeoutMs', NUMBER),
    args: STRINGS,
    initializationOptions: ANY,
  },
  { required: ['fileExtensions'], partial: true },
);

function* malformedIn({ data }: SourceFile): Generator<Malformed> {
  for (const { key, keyRange, value } of entriesOf(valueAt(data, 'lspServers'))) {
    const given = LAUNCHERS.filter((one) => entryOf(value, one) && stringAt(value, one)?.value !== '');
    if (value.type !== 'map' || given.length > 0) continue;
    const subject = `the server ${quote(key)}`;
    yield { at: keyRange, path: 'lspServers', subject, fact: 'has no command', help: "Name its program in 'command'." };
  }
}

export const LSP_FILE: ToolFile<'copilot-lsp'> = {
  id: 'copilot-lsp',
  role: 'config',
  startsPrograms: true,
  syntax: 'json',
  patterns: ['.github/lsp.json'],
  plugin: {
    shape: fact(object({ lspServers: mapOf(SERVER) }, { required: ['lspServers'], partial: true }), SOURCE),
    onBadValue: STARTS_NONE,
    malformedIn,
  },
  onFault: { 'byte-order-mark': STARTS_NONE },
};
