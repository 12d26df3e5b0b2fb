import { defineRule, type SourceFile } from '@agentlint/engine';
import { toolName } from '@agentlint/platforms';
import { SETTINGS_KINDS } from '@agentlint/platforms/settings/formats';
import type { MismatchOf } from '@agentlint/platforms/shape';
import { claudeDocs } from '@agentlint/platforms/sources';
import { entryOf, nearestName, quote, sameSpelling } from '@agentlint/syntax';
import { problemOf } from '../shared/mismatches';
import { formatOf, mayGrant, mismatchesOf } from './view';

type UnknownKey = MismatchOf<'unknown-key'>;

export default defineRule({
  id: 'settings/unknown-key',
  severity: 'warning',
  strict: 'error',
  kinds: SETTINGS_KINDS,
  description: 'A settings file has a key that its tool does not know. For Codex, only near misses are reported.',
  source: claudeDocs('settings'),
  fixable: true,
  examples: {
    wrong: { files: { '.claude/settings.json': { outputstyle: 'Explanatory' } } },
    right: { files: { '.claude/settings.json': { outputStyle: 'Explanatory' } } },
  },
  check(context) {
    const { file, report } = context;
    for (const mismatch of mismatchesOf(file, 'unknown-key')) {
      if (holdsMissingKey(file, mismatch)) continue;
      const place = rightPlace(file, mismatch);
      const nearest = nearestName(mismatch.entry.key, mismatch.known);
      const problem = problemOf(context, place ? { ...mismatch, partial: false } : mismatch, {
        effect: `${toolName(file.platform)} ignores it`,
        list: 'settingsKeys',
        manual: mayGrant(file, `${mismatch.path}.${nearest}`),
      });
      if (problem) report(place ? { ...problem, help: place, fix: undefined } : problem);
    }
  },
});

/** Such as a table around a command's prompt, which `settings/missing-key` reports. */
function holdsMissingKey(file: SourceFile, { map, entry }: UnknownKey): boolean {
  return mismatchesOf(file, 'missing-key').some((one) => one.map === map && entryOf(entry.value, one.key));
}

/** Help for a key that is valid elsewhere, or that goes by quite another name. */
function rightPlace(file: SourceFile, { path, entry: { key }, partial }: UnknownKey): string | undefined {
  const { shape, meant = {} } = formatOf(file);
  const top = shape.map?.keys ?? {};
  if (path !== '') {
    if (partial || !Object.hasOwn(top, key)) return undefined;
    return `Move it to the top level${file.syntax === 'toml' ? ', above the first table' : ''}.`;
  }
  const name = meant[sameSpelling(key, Object.keys(meant)) ?? ''];
  if (name !== undefined) return `Did you mean ${quote(name)}?`;
  const parents = partial ? [] : Object.keys(top).filter((one) => Object.hasOwn(top[one]?.map?.keys ?? {}, key));
  return parents.length === 1 ? `Move it into ${quote(parents.join(''))}.` : undefined;
}
