import type { Problem, RuleContext, SourceFile } from '@agentlint/engine';
import { consequenceIn, describe, kindOf, toolNameOf, versionOf, type Consequence } from '@agentlint/harness';
import { problemOf, withoutEchoes } from '@agentlint/harness/checks/mismatches';
import type { Remark, SettingsFormat } from '@agentlint/harness/settings/format';
import { isConverted, isFilledInLater, parsedConfig } from '@agentlint/harness/settings/parsed';
import { findMismatches, type Mismatch, type MismatchOf } from '@agentlint/harness/shape';
import { entryOf, quote, rangeOf, valueAt, type Entry, type Node } from '@agentlint/syntax';

type Context = Pick<RuleContext, 'file' | 'config' | 'report'>;

export function formatOf(file: SourceFile): SettingsFormat {
  const format = kindOf(file).settings;
  if (!format) throw new Error(`${file.kind} is not a kind of settings file`);
  return format;
}

export function mismatchesOf<Type extends Mismatch['type']>(file: SourceFile, type: Type): MismatchOf<Type>[] {
  return file.derive(allMismatches).filter((one): one is MismatchOf<Type> => one.type === type);
}

function allMismatches(file: SourceFile): Mismatch[] {
  const { data } = parsedConfig(file);
  if (data?.type !== 'map') return [];
  const format = formatOf(file);
  const found = findMismatches(data, format.shape);
  if (found.length === 0) return found;
  const remarks = remarksIn(file, [...(format.ineffective ?? []), ...(format.deprecated ?? [])]);
  const explained = new Set(remarks.map(({ remark, entry }) => (remark.value === undefined ? entry : entry.value)));
  return withoutEchoes(found).filter((one) => {
    if (one.type === 'unknown-key') return !explained.has(one.entry);
    if (one.type === 'wrong-type' && isConverted(file, one)) return false;
    return one.type === 'missing-key' || !(explained.has(one.node) || isFilledInLater(file, one.node));
  });
}

/** Reports a value that does not fit, as gravely as the tool takes it. */
export function reportBadValue(context: Context, mismatch: Mismatch, changes?: Partial<Problem>): void {
  const cost = costOf(context.file, mismatch);
  if (!cost) return;
  const { severity, effect } = describe(cost, toolNameOf(context.file), 'setting');
  const problem = problemOf(context, mismatch, { effect, manual: mayGrant(mismatch.path) });
  if (problem) context.report({ ...problem, severity: severity === 'error' ? undefined : severity, ...changes });
}

function costOf(file: SourceFile, mismatch: Mismatch): Consequence | undefined {
  const { type, path } = mismatch;
  const { forgiving, onBadValue, onBadValueAt, onUnknownValue = onBadValue } = formatOf(file);
  if (forgiving?.some((one) => path === one || path.startsWith(`${one}.`)))
    return { cost: 'value-ignored', does: 'ignores the setting' };
  return consequenceIn(
    onBadValueAt?.(mismatch) ?? (type === 'unknown-value' ? onUnknownValue : onBadValue),
    versionOf(file),
  );
}

export function moveToTop({ syntax }: SourceFile): string {
  return `Move it to the top level${syntax === 'toml' ? ', above the first table' : ''}.`;
}

const GRANTING =
  /allow|permission|approv|sandbox|trust|network|tools|mcp|skip|plugin|market|helper|AllHooks|web_?search|director/i;

/** Whether putting this setting into effect could let the agent do more, which `--fix` must leave to a person. */
export function mayGrant(path: string): boolean {
  return GRANTING.test(path);
}

export interface Remarked {
  readonly remark: Remark;
  readonly path: string;
  readonly entry: Entry;
}

/** By the first key of each path, so that a file costs one look-up for each of its keys. */
const indexes = new WeakMap<Remark, ReadonlyMap<string, readonly string[]>>();

function pathsUnder(remark: Remark, key: string): readonly string[] {
  let index = indexes.get(remark);
  if (!index) {
    const built = new Map<string, string[]>();
    for (const path of remark.paths) {
      const [first = ''] = path.split('.');
      built.set(first, [...(built.get(first) ?? []), path]);
    }
    indexes.set(remark, (index = built));
  }
  return index.get(key) ?? [];
}

export function remarksIn(file: SourceFile, remarks: readonly Remark[] = []): Remarked[] {
  const { data } = parsedConfig(file);
  if (data?.type !== 'map') return [];
  const keys = new Set(data.entries.map((entry) => entry.key));
  const found: Remarked[] = [];
  for (const remark of remarks) {
    if (remark.exceptIn === file.name) continue;
    for (const key of keys) {
      for (const path of pathsUnder(remark, key)) {
        const entry = entryAt(data, path);
        if (entry && hasValue(entry, remark.value)) found.push({ remark, path, entry });
      }
    }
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

export function problemOfRemark({ remark, path, entry }: Remarked): Problem {
  const { value, fact, help } = remark;
  return typeof value === 'string'
    ? { ...rangeOf(entry.value), message: `${quote(value)} as ${quote(path)} ${fact}`, help }
    : { ...entry.keyRange, message: `${quote(path)} ${fact}`, help };
}
