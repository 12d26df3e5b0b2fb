import { lazy, parseJson, parseYaml, textOf, type JsonDialect, type Node, type SyntaxProblem } from '@agentlint/syntax';
import { firstDifference, placeholdersIn, refusalFor, type Fact } from './facts';

const yaml = lazy(() => require('yaml') as typeof import('yaml'));

/** What a JSON or YAML text says, or why it says nothing. */
export type Reader = (text: string) => {
  readonly facts: readonly Fact[];
  readonly problem?: Pick<SyntaxProblem, 'start' | 'message'>;
};

/** Keys and values count as written, so `1.0`, a long number and a duplicate key all have to stay. */
export function jsonReader(dialect: JsonDialect): Reader {
  return (text) => {
    const { data, problem } = parseJson(text, dialect);
    const facts: Fact[] = [];
    const visit = (node: Node): void => {
      facts.push({ what: 'a value', value: spellingOf(text, node), at: node.start });
      if (node.type === 'list') node.items.forEach(visit);
      for (const { keyRange, value } of node.type === 'map' ? node.entries : []) {
        facts.push({ what: 'a key', value: textOf(text, keyRange), at: keyRange.start });
        visit(value);
      }
    };
    if (data) visit(data);
    return { facts, problem };
  };
}

function spellingOf(text: string, node: Node): string {
  if (node.type === 'map') return `map ${node.entries.length}`;
  if (node.type === 'list') return `list ${node.items.length}`;
  // Prettier writes an exponent in its own way.
  return node.type === 'number' ? `${textOf(text, node).replace(/e.*/i, 'e')} ${node.value}` : textOf(text, node);
}

/** `parseYaml` reads one document and resolves its aliases. Here there may be several, and anchors and tags count. */
export const readYaml: Reader = (text) => {
  const { problem } = parseYaml(text);
  const { parseAllDocuments, visit, isAlias, isScalar, isMap } = yaml();
  const documents = parseAllDocuments(text, { uniqueKeys: false, prettyErrors: false });
  const error = documents.flatMap(({ errors }) => errors)[0];
  if (error)
    return {
      facts: [],
      problem: (documents.length === 1 && problem) || { start: error.pos[0], message: 'this is not valid YAML' },
    };

  const facts: Fact[] = [];
  for (const document of documents) {
    visit(document, {
      Node(_, node) {
        let content: unknown[];
        if (isAlias(node)) content = ['alias', node.source];
        // To an older parser, `yes` and `"yes"` differ.
        else if (isScalar(node)) content = [node.type === 'PLAIN', node.source];
        else content = [isMap(node) ? 'map' : 'list', node.items.length];
        facts.push({
          what: 'a value',
          value: JSON.stringify([node.anchor, node.tag, content]),
          at: node.range?.[0] ?? 0,
        });
      },
    });
  }
  return { facts };
};

/** Throws a `Refusal` unless both texts say the same. */
export function verifyData(before: string, after: string, read: Reader): void {
  const difference =
    firstDifference(placeholdersIn(before), placeholdersIn(after)) ??
    firstDifference(read(before).facts, read(after).facts);
  if (difference) throw refusalFor(difference);
}
