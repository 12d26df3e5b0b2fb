import { groupBy, type SourceFile } from '@agentlint/engine';
import { entriesInForce, entryOf, valueAt, type Entry, type Node } from '@agentlint/syntax';
import { withoutEchoes } from '../checks/mismatches';
import { consequenceIn, type Consequence } from '../fact';
import { findMismatches, type Mismatch } from '../shape';
import { kindOf } from '../toolbox';
import { versionOf } from '../versions';
import type { Remark, SettingsFormat } from './format';
import { isConverted, isFilledInLater, parsedConfig } from './parsed';

export function formatOf(file: SourceFile): SettingsFormat {
  const format = kindOf(file).settings;
  if (!format) throw new Error(`${file.kind} is not a kind of settings file`);
  return format;
}

export function allMismatches(file: SourceFile): Mismatch[] {
  const { data } = parsedConfig(file);
  if (data?.type !== 'map') return [];
  const format = formatOf(file);
  const found = findMismatches(data, format.shape);
  if (found.length === 0) return found;
  const remarks = [...remarksIn(file, format.ineffective), ...remarksIn(file, format.deprecated)];
  const explained = new Set(remarks.map(({ remark, entry }) => (remark.value === undefined ? entry : entry.value)));
  return withoutEchoes(found).filter((one) => {
    if (one.type === 'unknown-key') return !explained.has(one.entry);
    if (one.type === 'wrong-type' && isConverted(file, one)) return false;
    return one.type === 'missing-key' || !(explained.has(one.node) || isFilledInLater(file, one.node));
  });
}

export function costOf(file: SourceFile, mismatch: Mismatch): Consequence | undefined {
  const { type, path } = mismatch;
  const { forgiving, onBadValue, onBadValueAt, onUnknownValue = onBadValue } = formatOf(file);
  if (forgiving?.some((one) => path === one || path.startsWith(`${one}.`)))
    return { cost: 'value-ignored', does: 'ignores the setting' };
  return consequenceIn(
    onBadValueAt?.(mismatch) ?? (type === 'unknown-value' ? onUnknownValue : onBadValue),
    versionOf(file),
  );
}

export interface Remarked {
  readonly remark: Remark;
  readonly path: string;
  readonly entry: Entry;
}

/** By the first key of each path, so that a file costs one look-up for each of its keys. */
const indexes = new WeakMap<readonly Remark[], ReadonlyMap<string, readonly Omit<Remarked, 'entry'>[]>>();

function byFirstKey(remarks: readonly Remark[]): ReadonlyMap<string, readonly Omit<Remarked, 'entry'>[]> {
  let index = indexes.get(remarks);
  if (!index) {
    const all = remarks.flatMap((remark) => remark.paths.map((path) => ({ remark, path })));
    indexes.set(remarks, (index = groupBy(all, ({ path }) => path.split('.')[0] ?? '')));
  }
  return index;
}

export function remarksIn(file: SourceFile, remarks: readonly Remark[] | undefined): Remarked[] {
  const { data } = parsedConfig(file);
  if (!data || !remarks) return [];
  const index = byFirstKey(remarks);
  const found: Remarked[] = [];
  for (const { key } of entriesInForce(data)) {
    index.get(key)?.forEach(({ remark, path }) => {
      const entry = remark.exceptIn === file.name ? undefined : entryAt(data, path);
      if (entry && hasValue(entry, remark.value)) found.push({ remark, path, entry });
    });
  }
  return found;
}

function entryAt(data: Node, path: string): Entry | undefined {
  const keys = path.split('.');
  return entryOf(valueAt(data, ...keys.slice(0, -1)), keys.at(-1) ?? '');
}

function hasValue({ value }: Entry, wanted: Remark['value']): boolean {
  return wanted === undefined || ('value' in value && value.value === wanted);
}
