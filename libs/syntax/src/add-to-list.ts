import { append, insertion, nestedIn } from './append';
import { applyEdits, type TextEdit } from './edits';
import { parseJson } from './json';
import { parseToml } from './toml';
import { entryOf, stringsOf, type Node } from './tree';
import { lineEndOf } from './lines';

/**
 * Insertions that add a string to the list under these keys, so that comments and order stay. A missing list starts
 * with `usual`, and a single string becomes a list. Undefined where the text does not parse, something else stands
 * there, or the list has the string. In TOML only a key at the top is created.
 */
export function addToList(
  text: string,
  syntax: 'json' | 'toml',
  keys: readonly string[],
  value: string,
  usual: readonly string[] = [],
): TextEdit[] | undefined {
  const end = lineEndOf(text);
  const list = [...usual, value];
  if (syntax === 'json' && text.trim() === '') {
    const empty = `{}${end}`;
    return [insertion(0, applyEdits(empty, addToList(empty, syntax, keys, value, usual) ?? []))];
  }

  const { data, problem } = syntax === 'json' ? parseJson(text.replace(/^\uFEFF/, ' '), 'jsonc') : parseToml(text);
  if (problem || !data) return undefined;
  let node: Node = data;
  for (const [depth, key] of keys.entries()) {
    if (node.type !== 'map') return undefined;
    const found: Node | undefined = entryOf(node, key)?.value;
    if (found) node = found;
    else if (syntax === 'json') return append(text, node, nestedIn(keys.slice(depth + 1), list), key);
    else return keys.length > 1 ? undefined : [firstTomlKey(text, key, list)];
  }
  if (stringsOf(node).some((one) => one.value === value)) return undefined;
  if (node.type === 'list') return append(text, node, value);
  return node.type === 'string'
    ? [insertion(node.start, '['), insertion(node.end, `, ${JSON.stringify(value)}]`)]
    : undefined;
}

/** Above the first table, and below a line that names the schema. */
function firstTomlKey(text: string, key: string, list: readonly string[]): TextEdit {
  const end = lineEndOf(text);
  const line = `${key} = [${list.map((one) => JSON.stringify(one)).join(', ')}]`;
  return insertion(/^#:schema.*\r?\n/.exec(text)?.[0].length ?? 0, `${line}${end}${text.trim() && end}`);
}
