import { mergeConflictIn } from '../conflict';
import { limitYamlLength } from '../limits';
import { type Range, type SyntaxProblem, textOf } from '../range';
import { entriesOf, itemsOf, type Node, type Parsed } from '../tree';
import { parseFullYaml } from './full';
import { parseSimpleYaml } from './simple';

/** Reads one YAML 1.2 document, in which a duplicate key is an error. Throws only `LimitError`. */
export function parseYaml(text: string): Parsed {
  const { data, problem = duplicateKeyIn(data) } = parseYamlIn(text, { start: 0, end: text.length });
  return problem ? { problem } : { data };
}

/** Keeps duplicate keys. */
export function parseYamlIn(text: string, within: Range): Parsed {
  limitYamlLength(within.start, within.end);
  const data = parseSimpleYaml(text, within);
  if (data) return { data };
  const source = textOf(text, within);
  const parsed = parseFullYaml(source, (offset) => within.start + offset);
  const conflict = parsed.problem && mergeConflictIn(source);
  if (!conflict) return parsed;
  return { problem: { ...conflict, start: within.start + conflict.start, end: within.start + conflict.end } };
}

export function duplicateKeyIn(node: Node | undefined): SyntaxProblem | undefined {
  const seen = new Set<string>();
  for (const { key, keyRange, value } of entriesOf(node)) {
    if (seen.has(key)) return { ...keyRange, message: 'this key is given twice' };
    seen.add(key);
    const problem = 'value' in value ? undefined : duplicateKeyIn(value);
    if (problem) return problem;
  }
  for (const item of itemsOf(node)) {
    const problem = duplicateKeyIn(item);
    if (problem) return problem;
  }
  return undefined;
}
