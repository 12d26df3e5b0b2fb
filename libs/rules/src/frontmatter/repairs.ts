import type { Fix, SourceFile } from '@agentlint/engine';
import { kindOf } from '@agentlint/harness';
import { applyEdits, parseFrontmatter, textOf, type Frontmatter, type Range } from '@agentlint/syntax';
import { quoting, unlessGranting } from './edits';
import { repairsTooMuch } from './fields';

/** Quotes the values that keep the block from being plain YAML, if that is all it takes. */
export function quoteBrokenValues(file: SourceFile): Fix | undefined {
  // The first parser's second try touches the fewest values; the other's also knows a leading `*`, but takes sound ones.
  const isBroken = (range: Range): boolean => !/^\[.*\]$|\s#\s/.test(textOf(file.text, range));
  return (
    quoteRepaired(file, file.frontmatterAs('codex')) ?? quoteRepaired(file, file.frontmatterAs('claude'), isBroken)
  );
}

function quoteRepaired(
  file: SourceFile,
  { repaired, content }: Frontmatter,
  only?: (range: Range) => boolean,
): Fix | undefined {
  const values = only ? repaired.filter(only) : repaired;
  // Quoting up to a ` #` would make a comment of what may be the rest of the sentence.
  if (values.length === 0 || values.some(({ end }) => /^[ \t]+#/.test(file.text.slice(end, end + 40))))
    return undefined;
  const edits = values.map((range) => quoting(file, range));
  if (parseFrontmatter(applyEdits(file.text, edits), 'strict').status !== 'parsed') return undefined;
  return unlessGranting({ title: 'Quote the value', edits }, textOf(file.text, content));
}

/** Whether the block fails only because the tool's second try also quotes a sound `|` or `>`. */
export function isBrokenByRetry(file: SourceFile): boolean {
  const { status, content } = file.frontmatter;
  if (status !== 'invalid' || !repairsTooMuch(kindOf(file))) return false;
  return /^[\w-]+:[ \t]+[|>]/m.test(textOf(file.text, content)) && file.frontmatterAs('codex').status === 'parsed';
}
