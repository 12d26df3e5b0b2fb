import type { Severity, SourceFile } from '@agentlint/engine';
import { toolNameOf } from '@agentlint/harness';
import { componentOf } from '@agentlint/harness/markdown/components';
import { headerOf } from '@agentlint/harness/markdown/header';
import { findMismatches, type Mismatch } from '@agentlint/harness/shape';
import { entriesInForce, rangeOf, type Entry, type Range } from '@agentlint/syntax';

/** The severity and consequence of frontmatter that the file's tool cannot read. */
export function whenUnread(file: SourceFile): { severity: Severity; effect: string } {
  const { parserKnown, unread } = componentOf(file.kind);
  const effect = file.platform ? `${toolNameOf(file)} ${unread}` : 'no tool loads the skill';
  return { severity: parserKnown ? 'error' : 'warning', effect };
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

/** The values that Claude Code's second try quoted although they were sound, and so changed. */
export function damagedEntries(file: SourceFile): Entry[] {
  const { fields, frontmatter } = headerOf(file);
  if (!fields || file.platform !== 'claude' || frontmatter.repaired.length === 0) return [];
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
  const { keys, validates, expects } = componentOf(file.kind);
  const damaged = new Set(damagedEntries(file));
  return entriesInForce(fields).filter((entry) => {
    if (!Object.hasOwn(keys, entry.key) || damaged.has(entry)) return false;
    return (
      entry.value.type !== 'null' || (validates === true && !expects?.includes(entry.key) && !commentAfter(file, entry))
    );
  });
}

export function mismatchesOf(file: SourceFile): Mismatch[] {
  const { keys } = componentOf(file.kind);
  return file.derive(judgedEntries).flatMap(({ key, keyRange, value }) => {
    const node = value.end > value.start ? value : { ...value, ...rangeOf(keyRange) };
    return findMismatches(node, keys[key] ?? {}, key);
  });
}

/** The severity and consequence of a value that the tool does not take. */
export function whenRefused(file: SourceFile, key: string): { severity: Severity; effect: string } {
  const { validates, noun } = componentOf(file.kind);
  const tool = toolNameOf(file);
  return validates === true || validates?.includes(key)
    ? { severity: 'error', effect: `${tool} fails to load the ${noun}` }
    : { severity: 'warning', effect: `${tool} may ignore or misread it` };
}
