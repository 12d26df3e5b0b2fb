import { InputError } from '@agentlint/engine';
import {
  append,
  applyEdits,
  entryOf,
  Lines,
  nestedIn,
  parseJson,
  quote,
  REPLACEMENT_CHARACTER,
  stringsOf,
  valueAt,
  type JsonDialect,
  type ListNode,
  type MapNode,
  type Node,
} from '@agentlint/syntax';

/** A JSON file that is added to. No byte of what it holds changes, and a file that does not parse is refused. */
export class JsonText {
  text: string;

  constructor(
    private readonly path: string,
    written: string | undefined,
    private readonly dialect: JsonDialect,
  ) {
    this.text = written?.trim() ? written : '{}\n';
    if (this.text.includes(REPLACEMENT_CHARACTER)) this.refuse('it is not valid UTF-8');
  }

  at(...keys: readonly string[]): Node | undefined {
    return valueAt(this.root(), ...keys);
  }

  /** Leaves a value that is there. */
  addKey(key: string, value: unknown): void {
    if (!this.at(key)) this.append(this.root(), value, key);
  }

  /** Makes the list, and the objects on the way to it, where they are missing. A string is listed once. */
  addItem(keys: readonly string[], item: unknown): void {
    let node: Node = this.root();
    for (const [index, key] of keys.entries()) {
      if (node.type !== 'map') this.refuse(`${quote(keys.slice(0, index).join('.'))} is not an object`, node.start);
      const entry = entryOf(node, key);
      if (!entry) return this.append(node, nestedIn(keys.slice(index + 1), [item]), key);
      node = entry.value;
    }
    if (node.type !== 'list') this.refuse(`${quote(keys.join('.'))} is not a list`, node.start);
    if (!stringsOf(node).some(({ value }) => value === item)) this.append(node, item);
  }

  private root(): MapNode {
    const { data, problem } = parseJson(this.text.replace(/^\uFEFF/, ' '), this.dialect);
    if (problem || data?.type !== 'map') this.refuse(problem?.message ?? 'it holds no object', problem?.start);
    return data;
  }

  private append(container: MapNode | ListNode, value: unknown, key?: string): void {
    this.text = applyEdits(this.text, append(this.text, container, value, key));
  }

  private refuse(cause: string, offset = 0): never {
    const place = new Lines(this.text).positionOf(offset);
    throw new InputError({ file: this.path, ...place, message: `Cannot add to this file: ${cause}` });
  }
}
