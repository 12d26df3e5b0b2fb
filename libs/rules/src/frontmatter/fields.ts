import type { SourceFile } from '@agentlint/engine';
import { describe, kindOf, toolNameOf, type Consequence, type Outcome, type ToolFile } from '@agentlint/harness';
import { componentOf, headerOutcomeOf } from '@agentlint/harness/markdown/components';
import { headerOf } from '@agentlint/harness/markdown/header';
import { findMismatches, type Mismatch } from '@agentlint/harness/shape';
import { entriesInForce, rangeOf, type Entry, type Range } from '@agentlint/syntax';

/** How to report frontmatter that the file's tool cannot read. */
export function whenUnread(file: SourceFile): Outcome {
  const outcome = headerOutcomeOf(file, 'unreadable-header', { cost: 'fields-dropped', unconfirmed: true });
  if (kindOf(file).tool) return outcome;
  return {
    ...outcome,
    effect: `${outcome.unconfirmed ? 'most tools skip' : 'no tool loads'} the ${componentOf(file).noun}`,
  };
}

/** How to report a key that the file's tool does not know. */
export function whenUnknown(file: SourceFile): Outcome {
  return headerOutcomeOf(file, 'unknown-header-key', { cost: 'value-ignored' });
}

/** Whether the tool's second try at a header also quotes values that were sound. */
export function repairsTooMuch({ frontmatter: dialect, component }: ToolFile): boolean {
  return dialect === 'claude' && component?.parserKnown === true;
}

/** The rest of a value that YAML takes for a comment, as in `issue #12` or `#ff0000`. A real comment has a space after `#`. */
export function commentAfter(file: SourceFile, entry: Entry | undefined): Range | undefined {
  if (!entry || file.dialect === 'cursor') return undefined;
  const { key, keyRange, value } = entry;
  const isProse = value.type === 'string' && /^(?:description|when_to_use|argument-hint)$/.test(key);
  if (value.type !== 'null' && !(isProse && !/["'|>]/.test(file.text.charAt(value.start)))) return undefined;
  const rest = value.type === 'null' ? /:[ \t]+(#[^\s#][^\r\n]*)/y : /[ \t]+(#[^\s#][^\r\n]*)/y;
  rest.lastIndex = value.type === 'null' ? keyRange.end : value.end;
  const comment = rest.exec(file.text)?.[1];
  if (comment === undefined) return undefined;
  const start = rest.lastIndex - comment.length;
  return { start, end: start + comment.trimEnd().length };
}

/** The values that the tool's second try quoted although they were sound, and so changed. */
export function damagedEntries(file: SourceFile): Entry[] {
  const { fields, frontmatter } = headerOf(file);
  if (!fields || frontmatter.repaired.length === 0 || !repairsTooMuch(kindOf(file))) return [];
  const repaired = new Set(frontmatter.repaired.map(({ start }) => start));
  return fields.entries.filter(
    ({ key, value }) =>
      value.type === 'string' &&
      !/^(?:description|when_to_use|argument-hint)$/.test(key) &&
      repaired.has(value.start) &&
      /^\[.*\]$|\s#\s/.test(value.value),
  );
}

/** The entries whose value the type and value rules may judge: no other rule has a word on them. */
export function judgedEntries(file: SourceFile): Entry[] {
  const { fields } = headerOf(file);
  const { keys, expects } = componentOf(file);
  const damaged = new Set(damagedEntries(file));
  return entriesInForce(fields).filter((entry) => {
    if (!Object.hasOwn(keys, entry.key) || damaged.has(entry)) return false;
    if (entry.value.type !== 'null') return true;
    const refusesEmpty = whenRefused(file, entry.key).severity === 'error';
    return refusesEmpty && !expects?.includes(entry.key) && !commentAfter(file, entry);
  });
}

export function mismatchesOf(file: SourceFile): Mismatch[] {
  const { keys } = componentOf(file);
  return file.derive(judgedEntries).flatMap(({ key, keyRange, value }) => {
    const node = value.end > value.start ? value : { ...value, ...rangeOf(keyRange) };
    return findMismatches(node, keys[key] ?? {}, key);
  });
}

const MISREAD: Consequence = { cost: 'value-ignored', unconfirmed: true, does: 'may ignore or misread it' };

/** How to report a value that the tool does not take. */
export function whenRefused(file: SourceFile, path: string): Outcome {
  const { validates, noun } = componentOf(file);
  return validates?.includes(path.replace(/[.[].*/s, '')) === false
    ? describe(MISREAD, toolNameOf(file), noun)
    : headerOutcomeOf(file, 'invalid-header-value', MISREAD);
}
