import type { SourceFile } from '@agentlint/engine';
import { applyEdits, bareMatchesIn, parseJson, textOf, type Node, type Parsed } from '@agentlint/syntax';

/** OpenCode's `{env:NAME}` or `{file:path}`. */
export const PLACEHOLDER = /\{(env|file):([^{}]+)\}/g;

const BARE_PLACEHOLDER = /\{(?:env|file):[^{}"\r\n]+\}/y;

/**
 * A JSON or TOML file as its tool reads it. OpenCode fills in `{env:NAME}` and `{file:path}` before it parses, so they
 * may stand unquoted; such a one reads here as a string of its own text.
 */
export function parsedConfig(file: SourceFile): Parsed {
  if (file.syntaxProblem && file.kind === 'opencode-config') return file.derive(withPlaceholders);
  return { data: file.data, problem: file.syntaxProblem };
}

/** Whether the value is an unquoted placeholder, whose type is not known before OpenCode runs. */
export function isBarePlaceholder(text: string, node: Node): boolean {
  return node.type === 'string' && text[node.start] === '{';
}

/** Gemini CLI and OpenCode fill in variables before they look at types. */
export function isFilledInLater(file: SourceFile, node: Node): boolean {
  if (file.kind === 'gemini-settings') return node.type === 'string' && node.value.includes('$');
  return file.kind === 'opencode-config' && isBarePlaceholder(file.text, node);
}

function withPlaceholders({ text }: SourceFile): Parsed {
  const edits = bareMatchesIn(text, BARE_PLACEHOLDER).map(({ start, end }) => ({
    start,
    end,
    text: `"${' '.repeat(end - start - 2)}"`,
  }));
  const { data, problem } = parseJson(applyEdits(text, edits), 'jsonc');
  return { data: data && restore(data, text), problem };
}

function restore(node: Node, text: string): Node {
  if (node.type === 'list') return { ...node, items: node.items.map((item) => restore(item, text)) };
  if (node.type === 'map')
    return { ...node, entries: node.entries.map((entry) => ({ ...entry, value: restore(entry.value, text) })) };
  return node.type === 'string' && isBarePlaceholder(text, node) ? { ...node, value: textOf(text, node) } : node;
}
