import type { Fix, SourceFile } from '@agentlint/engine';
import { applyEdits, parseFrontmatter, textOf } from '@agentlint/syntax';
import { quoting, unlessGranting } from './edits';

/** Quotes the values that keep the block from being plain YAML, if that is all it takes. */
export function quoteBrokenValues(file: SourceFile): Fix | undefined {
  // Codex's second try touches the fewest values; Claude's also knows a leading `*`.
  for (const dialect of ['codex', 'claude'] as const) {
    const { repaired, content } = file.frontmatterAs(dialect);
    const values = repaired.filter((range) => dialect === 'codex' || !/^\[.*\]$|\s#\s/.test(textOf(file.text, range)));
    // Quoting up to a ` #` would make a comment of what may be the rest of the sentence.
    if (values.length === 0 || values.some(({ end }) => /^[ \t]+#/.test(file.text.slice(end, end + 40)))) continue;
    const edits = values.map((range) => quoting(file, range));
    if (parseFrontmatter(applyEdits(file.text, edits), 'strict').status !== 'parsed') continue;
    return unlessGranting({ title: 'Quote the value', edits }, textOf(file.text, content));
  }
  return undefined;
}

/** Whether the block fails only because Claude Code's second try also quotes a sound `|` or `>`. */
export function isBrokenByRetry(file: SourceFile): boolean {
  const { status, content } = file.frontmatter;
  if (file.dialect !== 'claude' || status !== 'invalid') return false;
  return /^[\w-]+:[ \t]+[|>]/m.test(textOf(file.text, content)) && file.frontmatterAs('codex').status === 'parsed';
}
