import { certainName, type SourceFile } from '@agentlint/engine';
import { byVersion, current, fact, versionOf, type Consequence } from '@agentlint/harness';
import type { Objection, PluginFormat } from '@agentlint/harness/plugins/dialects';
import { words, type MismatchOf } from '@agentlint/harness/shape';
import { entryOf, valueAt, type Entry } from '@agentlint/syntax';
import { malformedIn } from './malformed';
import { MANIFEST_DIALECT, MARKETPLACE_DIALECT, REFERENCE } from './manifests';
import { ENTRY_KEYS, isLspKind, LSP_SERVERS, manifestWithout, MARKETPLACE_SHAPE, MONITORS } from './shapes';

const DROPS_PLUGIN: Consequence = { cost: 'file-dropped', does: 'does not load the plugin' };
const IGNORES: Consequence = { cost: 'value-ignored' };
const REFUSES_FILE = fact<Consequence>({ cost: 'file-dropped', does: 'refuses this file' }, REFERENCE);
const REFUSES_ENTRY = fact<Consequence>({ cost: 'entry-dropped', does: 'cannot install this plugin' }, REFERENCE);

/** The keys that only describe the plugin. */
const DESCRIPTIVE =
  /^(?:(?:\$schema|displayName|description|license|repository|homepage|metadata|author|keywords)\b|experimental$)/;

const AFTER_2_1_112 = words('displayName workflows themes metadata defaultEnabled experimental');
const AFTER_2_1_30 = [...AFTER_2_1_112, ...words('$schema settings dependencies monitors userConfig channels')];

const ON_UNKNOWN_KEY = byVersion(
  REFERENCE,
  { value: DROPS_PLUGIN, until: '2.1.30' },
  { value: IGNORES, since: '2.1.112' },
);

export const MANIFEST_FORMAT: PluginFormat = {
  shape: byVersion(
    REFERENCE,
    { value: manifestWithout(AFTER_2_1_30), until: '2.1.30' },
    { value: manifestWithout(AFTER_2_1_112), since: '2.1.112', until: '2.1.112' },
    { value: manifestWithout([]), since: '2.1.358' },
  ),
  onBadValue: fact(DROPS_PLUGIN, REFERENCE),
  exceptions: [
    [
      DESCRIPTIVE,
      byVersion(REFERENCE, { value: DROPS_PLUGIN, until: '2.1.112' }, { value: IGNORES, since: '2.1.358' }),
    ],
  ],
  manifest: MANIFEST_DIALECT,
  malformedIn,
  isUnread: (file) => file.folder === file.root,
  objectionToKey(file, mismatch) {
    if (mismatch.path !== '') return objectionInside(mismatch, fact(DROPS_PLUGIN, REFERENCE));
    if (!Object.hasOwn(ENTRY_KEYS, mismatch.entry.key)) return { cost: ON_UNKNOWN_KEY };
    return {
      fact: "belongs to a marketplace's entry",
      help: "Move it to the plugin's entry.",
      cost: ON_UNKNOWN_KEY,
      severity: current(ON_UNKNOWN_KEY, versionOf(file)) === IGNORES ? 'info' : undefined,
    };
  },
};

export const MARKETPLACE_FORMAT: PluginFormat = {
  shape: fact(MARKETPLACE_SHAPE, REFERENCE),
  onBadValue: fact({ cost: 'file-dropped', does: 'refuses the marketplace' }, REFERENCE),
  exceptions: [[/^plugins\[/, REFUSES_ENTRY]],
  manifest: MANIFEST_DIALECT,
  marketplace: MARKETPLACE_DIALECT,
  malformedIn,
  objectionToKey: (_, mismatch) => objectionInside(mismatch, REFUSES_ENTRY),
};

export const LSP_FORMAT: PluginFormat = {
  shape: fact(LSP_SERVERS, REFERENCE),
  onBadValue: REFUSES_FILE,
  wrapperOf,
  objectionToKey: () => ({ cost: REFUSES_FILE }),
  // It reads none outside a plugin.
  isUnread: (file) => file.kind !== 'plugin-lsp',
};

export const MONITORS_FORMAT: PluginFormat = { shape: fact(MONITORS, REFERENCE), onBadValue: REFUSES_FILE };

/** A key around the servers, in a file that takes them bare. */
export function wrapperOf({ kind, data }: SourceFile): Entry | undefined {
  const wrapper = isLspKind(kind) ? (entryOf(data, 'lspServers') ?? entryOf(data, 'servers')) : undefined;
  return valueAt(wrapper?.value, 'command') ? undefined : wrapper;
}

/** Inside these an unknown key stops the plugin. Only the first has a list of keys that is known to be whole. */
const IN_LSP_SERVER = /^(?:plugins\[\d+\]\.)?lspServers\b/;
const IN_OPTION = /^(?:plugins\[\d+\]\.)?(?:userConfig|channels)\b/;

function objectionInside(
  { path, entry, known }: MismatchOf<'unknown-key'>,
  cost: Objection['cost'],
): Partial<Objection> | undefined {
  if (IN_LSP_SERVER.test(path)) return { cost };
  if (!IN_OPTION.test(path)) return undefined;
  if (certainName(entry.key, known) !== undefined) return { cost };
  return { cost: fact({ cost: 'entry-dropped', unconfirmed: true }, REFERENCE) };
}
