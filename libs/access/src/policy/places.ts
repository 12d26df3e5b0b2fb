import type { SourceFile } from '@agentlint/engine';
import { entryOf, itemsOf, rangeOf, valueAt, type Range } from '@agentlint/syntax';
import type { Entry } from './entries';

export const FILE_START: Range = { start: 0, end: 0 };

/** An item of an entry in the config, or `extends` where the entry comes from another file. */
export function rangeInConfig(file: SourceFile, { layer, index }: Entry, key: string, at: number): Range {
  const { data } = file;
  const own = itemsOf(valueAt(itemsOf(valueAt(data, 'policy'))[index], key))[at];
  const node = layer.file === file.path ? own : valueAt(data, 'extends');
  return node ? rangeOf(node) : FILE_START;
}

/** What brings a project under the policy. */
export function rangeInManifest({ data }: SourceFile): Range {
  const entry = entryOf(data, 'tags') ?? entryOf(valueAt(data, 'nx'), 'tags') ?? entryOf(data, 'name');
  return entry ? rangeOf(entry.value) : FILE_START;
}
