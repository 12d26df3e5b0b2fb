import ts from 'typescript';
import { applyEdits, type TextEdit } from '../../libs/syntax/src/edits';

/** Every run would build the example trees of every rule, and only `explain` reads any. This makes them getters. */
export function withLazyExamples(text: string): string {
  if (!text.includes('examples: {')) return text;
  const source = ts.createSourceFile('rule.ts', text, ts.ScriptTarget.Latest);
  const edits: TextEdit[] = [];
  const visit = (node: ts.Node): void => {
    const isExamples = ts.isPropertyAssignment(node) && node.name.getText(source) === 'examples';
    if (!isExamples || !ts.isObjectLiteralExpression(node.initializer)) return ts.forEachChild(node, visit);
    for (const tree of node.initializer.properties.filter(ts.isPropertyAssignment)) {
      const getter = `get ${tree.name.getText(source)}() { return ${tree.initializer.getText(source)}; }`;
      edits.push({ start: tree.getStart(source), end: tree.end, text: getter });
    }
  };
  visit(source);
  return applyEdits(text, edits);
}
