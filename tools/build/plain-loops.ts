// Most of a run's code is never optimised by V8, and until then a step of an iterator or a `flatMap` costs several
// times what a plain loop does. So the source stays idiomatic, and the build spells out the loops over arrays.
import ts from 'typescript';
import { applyEdits, type TextEdit } from '../../libs/syntax/src/edits';

/** What the rewritten code calls in place of the method. */
export const FLAT_MAP = `export function flatMapOf(items, expand) {
  const all = [];
  for (let at = 0; at < items.length; at++) {
    const part = expand(items[at], at, items);
    if (!Array.isArray(part)) all.push(part);
    else for (let inner = 0; inner < part.length; inner++) all.push(part[inner]);
  }
  return all;
}`;

/** For `for … of`, destructuring and `flatMap`, wherever the types say that the value is an array. In source order. */
export function plainLoopsIn(source: ts.SourceFile, checker: ts.TypeChecker): TextEdit[] {
  const edits: TextEdit[] = [];
  const put = (start: number, end: number, text: string): void => void edits.push({ start, end, text });
  const isArray = (type: ts.Type): boolean =>
    type.isUnion() ? type.types.every(isArray) : checker.isArrayLikeType(type) && !(type.flags & ts.TypeFlags.Any);
  const holdsArray = (node: ts.Node): boolean => isArray(checker.getTypeAtLocation(node));

  function visit(node: ts.Node): void {
    if (ts.isForOfStatement(node) && !node.awaitModifier && holdsArray(node.expression)) loop(node);
    else if (ts.isArrayBindingPattern(node) && node.elements.every(isOneItem) && holdsArray(node)) pattern(node);
    else if (isFlatMap(node) && holdsArray(node.expression.expression)) flatMap(node);
    else ts.forEachChild(node, visit);
  }

  function loop({ initializer, expression, statement, pos, end }: ts.ForOfStatement): void {
    const [list, at] = [`list$${pos}`, `at$${pos}`];
    const from = edits.length;
    visit(initializer);
    const item = applyEdits(source.text.slice(0, initializer.end), edits.splice(from)).slice(initializer.getStart());
    put(initializer.getStart(), expression.getStart(), `let ${list} = (`);
    visit(expression);
    put(
      expression.end,
      statement.getStart(),
      `), ${at} = 0; ${at} < ${list}.length; ${at}++) { ${item} = ${list}[${at}]; `,
    );
    visit(statement);
    put(end, end, '}');
  }

  function pattern(node: ts.ArrayBindingPattern): void {
    put(node.getStart(), node.getStart() + 1, '{');
    node.elements.forEach((element, index) => {
      put(element.getStart(), element.getStart(), `${index}: `);
      visit(element);
    });
    put(node.end - 1, node.end, '}');
  }

  function flatMap({ expression: { expression: items }, arguments: args }: FlatMapCall): void {
    put(items.getStart(), items.getStart(), 'flatMapOf(');
    visit(items);
    put(items.end, args.pos, ', ');
    args.forEach(visit);
  }

  visit(source);
  return edits;
}

type FlatMapCall = ts.CallExpression & { readonly expression: ts.PropertyAccessExpression };

function isFlatMap(node: ts.Node): node is FlatMapCall {
  if (!ts.isCallExpression(node) || ts.isOptionalChain(node) || node.arguments.length !== 1) return false;
  return ts.isPropertyAccessExpression(node.expression) && node.expression.name.text === 'flatMap';
}

const isOneItem = (element: ts.ArrayBindingElement): boolean => ts.isBindingElement(element) && !element.dotDotDotToken;
