import { certainName, type SourceFile } from '@agentlint/engine';
import {
  consequenceIn,
  defineRule,
  describe,
  kindOf,
  kindsWith,
  toolNameOf,
  versionOf,
  type Toolbox,
} from '@agentlint/harness';
import { problemOf } from '@agentlint/harness/checks/mismatches';
import { isServerTableKey } from '@agentlint/harness/mcp/dialects';
import { COMMENT_KEY, JSON_KINDS } from '@agentlint/harness/settings/reading';
import type { MismatchOf } from '@agentlint/harness/shape';
import { entriesOf, entryOf, quote, sameSpelling, type Node } from '@agentlint/syntax';
import { claudeDocs } from '../citations';
import { formatOf, mayGrant, mismatchesOf, moveToTop } from './view';

type UnknownKey = MismatchOf<'unknown-key'>;

export default defineRule({
  id: 'settings/unknown-key',
  severity: 'warning',
  strict: 'error',
  kinds: kindsWith('settings'),
  description:
    'A settings file has a key that its tool does not know. It is an error where the tool drops the file for it.',
  source: claudeDocs('settings'),
  fixable: true,
  examples: {
    wrong: { files: { '.claude/settings.json': { outputstyle: 'Explanatory' } } },
    right: { files: { '.claude/settings.json': { outputStyle: 'Explanatory' } } },
  },
  check(context) {
    const { file, report } = context;
    if (isNamesake(file)) return;
    const missing = new Map(mismatchesOf(file, 'missing-key').map(({ map, key }) => [map, key]));
    for (const mismatch of mismatchesOf(file, 'unknown-key')) {
      const known = formatOf(file).onUnknownKey?.(mismatch);
      const cost = known && consequenceIn(known, versionOf(file));
      const refusal = cost && describe(cost, toolNameOf(file), 'setting');
      if (!refusal && COMMENT_KEY.test(mismatch.entry.key)) continue;
      const needed = missing.get(mismatch.map);
      // Other rules report a table around a required key, and MCP servers in the wrong place.
      if (needed !== undefined && entryOf(mismatch.entry.value, needed)) continue;
      if (mismatch.path === '' && concernsServers(file) && isServerTableKey(mismatch.entry.key)) continue;
      const place = rightPlace(file, mismatch);
      const meant = certainName(mismatch.entry.key, mismatch.known);
      const problem = problemOf(context, place ? { ...mismatch, partial: false } : mismatch, {
        effect: refusal?.effect ?? `${toolNameOf(file)} ignores it`,
        list: 'settingsKeys',
        manual: mayGrant(`${mismatch.path}.${meant}`) && !onlyRestricts(mismatch.entry.value),
      });
      if (problem) report({ ...problem, severity: refusal?.severity, ...(place && { help: place, fix: undefined }) });
    }
  },
});

/** A schema, or data about a tool, may have its config's name. It lies in some subfolder, and has none of the settings. */
function isNamesake(file: SourceFile): boolean {
  if (file.root === '' || file.root !== file.folder) return false;
  const unknown = mismatchesOf(file, 'unknown-key').filter(({ path }) => path === '');
  const keys = entriesOf(file.data).filter(({ key }) => key !== '$schema');
  return keys.length > 1 && unknown.length >= keys.length;
}

function concernsServers(file: SourceFile): boolean {
  return kindOf(file).mcp !== undefined || formatOf(file).serversBelongIn !== undefined;
}

/** The hook events of every JSON settings file, since people copy from one to another. */
function eventsInSettings({ kinds }: Toolbox): Set<string> {
  const inJson = kinds.filter((kind) => kind.settings && JSON_KINDS(kind));
  return new Set(inJson.flatMap(({ hooks }) => [...(hooks?.events.keys() ?? [])]));
}

function onlyRestricts(value: Node): boolean {
  return value.type === 'map' && value.entries.every(({ key }) => key === 'deny' || key === 'ask');
}

/** Help for a key that is valid elsewhere, or that goes by quite another name. */
function rightPlace(file: SourceFile, { path, entry: { key }, partial }: UnknownKey): string | undefined {
  const { shape, meant = {} } = formatOf(file);
  const top = shape.map?.keys ?? {};
  if (path !== '') {
    if (partial || !Object.hasOwn(top, key)) return undefined;
    return moveToTop(file);
  }
  if (top.hooks && kindOf(file).toolbox.derive(eventsInSettings).has(key)) return "Move it into 'hooks'.";
  const name = meant[sameSpelling(key, Object.keys(meant)) ?? ''];
  if (name !== undefined) return `Did you mean ${quote(name)}?`;
  const parents = partial ? [] : Object.keys(top).filter((one) => Object.hasOwn(top[one]?.map?.keys ?? {}, key));
  return parents.length === 1 ? `Move it into ${quote(parents.join(''))}.` : undefined;
}
