import type { SourceFile } from '@agentlint/engine';
import {
  applyEdits,
  bareMatchesIn,
  parseJson,
  textOf,
  type JsonDialect,
  type Node,
  type Parsed,
} from '@agentlint/syntax';
import type { MismatchOf } from '../shape';
import { kindOf } from '../toolbox';

/** The variables that a tool fills in before it judges a config. */
export interface Placeholders {
  /** One that may stand unquoted in JSON, since it is filled in before parsing. A sticky pattern. */
  readonly unquoted?: RegExp;
  /** A string that holds one of these may become a value of any type. */
  readonly anyType?: RegExp;
  /** A string that holds one of these may become any other string. */
  readonly anyText?: RegExp;
  /** It takes the quotes off a number, `true` or `false`. */
  readonly unquotesScalars?: true;
}

/** A JSON or TOML file as its tool reads it. An unquoted placeholder reads as a string of its own text. */
export function parsedConfig(file: SourceFile): Parsed {
  if (file.syntaxProblem && kindOf(file).placeholders?.unquoted) return file.derive(withPlaceholders);
  return { data: file.data, problem: file.syntaxProblem };
}

/** Whether a value in JSON is an unquoted placeholder. */
export function isBarePlaceholder(text: string, node: Node): boolean {
  return node.type === 'string' && text[node.start] !== '"';
}

/** Whether the value's type is not known before the tool runs. */
export function isFilledInLater(file: SourceFile, node: Node): boolean {
  const { unquoted, anyType } = kindOf(file).placeholders ?? {};
  if (anyType && node.type === 'string' && node.value.search(anyType) >= 0) return true;
  return unquoted !== undefined && isBarePlaceholder(file.text, node);
}

/** Whether the tool turns a value of the wrong type into one of the right type. */
export function isConverted(file: SourceFile, { node, shape }: MismatchOf<'wrong-type'>): boolean {
  if (isFilledInLater(file, node)) return true;
  if (node.type !== 'string' || !kindOf(file).placeholders?.unquotesScalars) return false;
  const isNumber = node.value.trim() !== '' && !Number.isNaN(Number(node.value));
  return isNumber ? shape.number === true : shape.boolean === true && /^(?:true|false)$/i.test(node.value);
}

function withPlaceholders(file: SourceFile): Parsed {
  const { text, syntax } = file;
  const unquoted = kindOf(file).placeholders?.unquoted;
  const edits = (unquoted ? bareMatchesIn(text, unquoted) : []).map(({ start, end }) => ({
    start,
    end,
    text: `"${' '.repeat(end - start - 2)}"`,
  }));
  const { data, problem } = parseJson(applyEdits(text, edits), syntax as JsonDialect);
  return { data: data && restore(data, text), problem };
}

function restore(node: Node, text: string): Node {
  if (node.type === 'list') return { ...node, items: node.items.map((item) => restore(item, text)) };
  if (node.type === 'map')
    return { ...node, entries: node.entries.map((entry) => ({ ...entry, value: restore(entry.value, text) })) };
  return node.type === 'string' && isBarePlaceholder(text, node) ? { ...node, value: textOf(text, node) } : node;
}
