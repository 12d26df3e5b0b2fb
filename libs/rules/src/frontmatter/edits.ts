import type { Fix, SourceFile } from '@agentlint/engine';
import { headerOf } from '@agentlint/harness/markdown/header';
import { entryOf, lineEndOf, quote, textOf, type Range, type TextEdit } from '@agentlint/syntax';

const GRANTS = /\b(?:allowed-tools|permission(?:Mode)?|hooks|mcpServers|mcp[-_]servers)["']?[ \t]*:/;

/** A fix that makes a tool read a header would also put that header's grants in force, so a person must apply it. */
export function unlessGranting(fix: Fix, header: string): Fix {
  return GRANTS.test(header) ? { ...fix, only: 'manual' } : fix;
}

/** Makes YAML read exactly what stands there, as a string. */
export function quoting(file: SourceFile, { start, end }: Range): TextEdit {
  return { start, end, text: JSON.stringify(file.text.slice(start, end)) };
}

/** Gives a blank or absent key a name-like value. */
export function setField(file: SourceFile, key: string, value: string): Fix | undefined {
  const { fields, frontmatter } = headerOf(file);
  if (!fields || !/^[A-Za-z][\w.-]*$/.test(value) || /^(?:true|false|null)$/i.test(value)) return undefined;
  const title = `Set ${quote(key)} to ${quote(value)}`;
  const entry = entryOf(fields, key);
  if (entry) {
    const start = entry.keyRange.end;
    const end = Math.max(file.text.indexOf(':', start) + 1, textOf(file.text, entry.value) ? entry.value.end : 0);
    return { title, edits: [{ start, end, text: `: ${value}` }] };
  }
  // An indented or `{ }` mapping cannot take a plain line before it.
  const [first] = fields.entries;
  if (first ? file.text[first.keyRange.start - 1] !== '\n' : textOf(file.text, frontmatter.content).includes('{'))
    return undefined;
  const { start } = frontmatter.content;
  return { title, edits: [{ start, end: start, text: `${key}: ${value}${lineEndOf(file.text)}` }] };
}
