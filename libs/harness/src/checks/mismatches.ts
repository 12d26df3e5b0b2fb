import {
  certainName,
  renameKey,
  replaceValue,
  type FileConfig,
  type Fix,
  type Problem,
  type SourceFile,
} from '@agentlint/engine';
import { describeNode, describeShape, type Mismatch, type MismatchOf } from '../shape';
import { nearestName, quote, rangeOf, type MapNode, type Range } from '@agentlint/syntax';

/** The lists of names that a team can add to under `names` in agentlint.json. */
export type NameList =
  'settingsKeys' | 'hookEvents' | 'hookFields' | 'tools' | 'mcpFields' | 'frontmatterKeys' | 'manifestKeys' | 'values';

interface Context {
  readonly file: SourceFile;
  readonly config: Pick<FileConfig, 'knows'>;
}

export interface Wording {
  /** What the tool does about it, such as "Claude Code ignores it". It follows ", so". */
  readonly effect?: string;
  /** What a key is called here, such as "hook event". */
  readonly noun?: string;
  /** Where a team lists keys of its own. Values are always listed under `values`. */
  readonly list?: NameList;
  /** A rename that could widen a permission is only offered, never applied by `--fix`. */
  readonly manual?: boolean;
}

const LONGEST_LIST_SHOWN = 10;

/** One problem for each mismatch, but for the names that the config knows. */
export function problemsOf(context: Context, mismatches: readonly Mismatch[], wording: Wording = {}): Problem[] {
  return mismatches.flatMap((mismatch) => problemOf(context, mismatch, wording) ?? []);
}

export function problemOf(context: Context, mismatch: Mismatch, wording: Wording = {}): Problem | undefined {
  switch (mismatch.type) {
    case 'wrong-type':
      return wrongType(mismatch, wording);
    case 'missing-key':
      return missingKey(context, mismatch, wording);
    case 'unknown-key':
      return unknownKey(context, mismatch, wording);
    case 'unknown-value':
      return unknownValue(context, mismatch, wording);
  }
}

function wrongType({ path, node, shape }: MismatchOf<'wrong-type'>, { effect }: Wording): Problem {
  const needed = shape.map?.required?.map(quote).join(' and ');
  return {
    ...rangeOf(node),
    message: sentence(`${placeOf(path)} is ${describeNode(node)} but must be ${describeShape(shape)}`, effect),
    help: `Write ${describeShape(shape)}${needed ? ` with ${needed}` : ''} here.`,
  };
}

function missingKey(
  { file }: Context,
  { path, key, map, misspelt }: MismatchOf<'missing-key'>,
  { effect, manual }: Wording,
): Problem {
  const message = sentence(`${placeOf(path)} has no ${quote(key)}`, effect);
  if (!misspelt) return { ...openingOf(map), message, help: `Add ${quote(key)}.` };
  const fix = offered(renameKey(file, map, misspelt, [key]), manual);
  return { ...misspelt.keyRange, message, help: `Did you mean ${quote(key)}?`, fix };
}

function unknownKey(
  { file, config }: Context,
  { path, entry, map, known, partial }: MismatchOf<'unknown-key'>,
  { effect, noun = 'key', list, manual }: Wording,
): Problem | undefined {
  if (list && config.knows(list, entry.key)) return undefined;
  const certain = certainName(entry.key, known);
  if (partial && certain === undefined) return undefined;
  const nearest = certain ?? nearestName(entry.key, known, 0.35);
  return {
    ...entry.keyRange,
    message: sentence(`${quote(entry.key)} is not a known ${noun}${path && ` of ${quote(path)}`}`, effect),
    help: helpFor(nearest, known, list),
    fix: nearest === undefined ? undefined : offered(renameKey(file, map, entry, known), manual),
  };
}

function unknownValue(
  { file, config }: Context,
  { path, node, known }: MismatchOf<'unknown-value'>,
  { effect, manual }: Wording,
): Problem | undefined {
  if (config.knows('values', node.value)) return undefined;
  return {
    ...rangeOf(node),
    message: sentence(`${quote(node.value)} is not a known value${path && ` of ${quote(path)}`}`, effect),
    help: helpFor(certainName(node.value, known) ?? nearestName(node.value, known), known, 'values'),
    fix: offered(replaceValue(file, node, known), manual),
  };
}

/**
 * A required key that is misspelt is one mistake, not an unknown key and a missing one: it becomes the `misspelt` of
 * the missing key. Apply it before sharing the mismatches out among rules.
 */
export function withoutEchoes(mismatches: readonly Mismatch[]): Mismatch[] {
  const unknown = new Map<MapNode, MismatchOf<'unknown-key'>[]>();
  for (const one of mismatches) {
    if (one.type !== 'unknown-key') continue;
    if (!unknown.has(one.map)) unknown.set(one.map, []);
    unknown.get(one.map)?.push(one);
  }
  const echoes = new Set<Mismatch | undefined>();
  const joined = mismatches.map((one) => {
    if (one.type !== 'missing-key') return one;
    const echo = unknown.get(one.map)?.find(({ entry, known }) => nearestName(entry.key, known) === one.key);
    echoes.add(echo);
    return echo ? { ...one, misspelt: echo.entry } : one;
  });
  return joined.filter((one) => !echoes.has(one));
}

/** The help for an unknown name. */
export function helpFor(nearest: string | undefined, known: readonly string[], list: NameList | undefined): string {
  if (nearest !== undefined) return `Did you mean ${quote(nearest)}?`;
  const choices = known.length > 0 && known.length <= LONGEST_LIST_SHOWN;
  const advice = choices ? `Use one of: ${known.join(', ')}.` : 'Remove it.';
  return list ? `${advice} If it is newer than agentlint, add it to names.${list} in agentlint.json.` : advice;
}

/** Where to report what a map lacks: its first character, so that an editor does not underline all of it. */
export function openingOf(map: MapNode): Range {
  return { start: map.start, end: Math.min(map.start + 1, map.end) };
}

const placeOf = (path: string): string => (path ? quote(path) : 'the file');
const sentence = (fact: string, effect: string | undefined): string => (effect ? `${fact}, so ${effect}` : fact);
const offered = (fix: Fix | undefined, manual = false): Fix | undefined =>
  fix && manual ? { ...fix, only: 'manual' } : fix;
