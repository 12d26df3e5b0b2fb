import { InputError } from '@agentlint/engine';
import {
  applyEdits,
  entryOf,
  lineEndOf,
  Lines,
  parseJson,
  quote,
  REPLACEMENT_CHARACTER,
  valueAt,
  type JsonDialect,
  type ListNode,
  type MapNode,
  type Node,
} from '@agentlint/syntax';

const COMMENT = /\/\/.*|\/\*[^]*?\*\//g;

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

  /** Makes the list, and the objects on the way to it, where they are missing. */
  addItem(keys: readonly string[], item: unknown): void {
    let node: Node = this.root();
    for (const [index, key] of keys.entries()) {
      if (node.type !== 'map') this.refuse(`${quote(keys.slice(0, index).join('.'))} is not an object`, node.start);
      const entry = entryOf(node, key);
      if (!entry) {
        const value = keys.slice(index + 1).reduceRight<unknown>((inner, outer) => ({ [outer]: inner }), [item]);
        return this.append(node, value, key);
      }
      node = entry.value;
    }
    if (node.type !== 'list') this.refuse(`${quote(keys.join('.'))} is not a list`, node.start);
    this.append(node, item);
  }

  private root(): MapNode {
    const { data, problem } = parseJson(this.text.replace(/^\uFEFF/, ' '), this.dialect);
    if (problem || data?.type !== 'map') this.refuse(problem?.message ?? 'it holds no object', problem?.start);
    return data;
  }

  /** The comma follows the last member and the new one follows its comments, so that each comment keeps its line. */
  private append(container: MapNode | ListNode, value: unknown, key?: string): void {
    const { text } = this;
    const last = container.type === 'map' ? container.entries.at(-1)?.value : container.items.at(-1);
    const closer = container.end - 1;
    const end = text.slice(0, closer).trimEnd().length;
    const closesOnOwnLine = /[\r\n]/.test(text.slice(end, closer));
    const label = key === undefined ? '' : `${JSON.stringify(key)}: `;

    const step = /^[ \t]+(?=")/m.exec(text)?.[0] ?? '  ';
    const margin = /^[ \t]*/.exec(text.slice(text.lastIndexOf('\n', closer) + 1))?.[0] ?? '';
    const newLine = lineEndOf(text) + margin;
    const block = `\n${label}${JSON.stringify(value, null, step)}`.replaceAll('\n', newLine + step);
    const inline = ` ${label}${JSON.stringify(value)}`;
    const member = closesOnOwnLine ? block : last ? inline : block + newLine;

    const tail = last && text.slice(last.end, end);
    const needsComma = tail !== undefined && !tail.replace(COMMENT, '').includes(',');
    const start = last?.end ?? end;
    this.text = applyEdits(text, [{ start, end, text: `${needsComma ? ',' : ''}${tail ?? ''}${member}` }]);
  }

  private refuse(cause: string, offset = 0): never {
    const place = new Lines(this.text).positionOf(offset);
    throw new InputError({ file: this.path, ...place, message: `Cannot add to this file: ${cause}` });
  }
}
