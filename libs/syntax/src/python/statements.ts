import type { Node } from 'web-tree-sitter';
import { bare, field, isEmptyValue, lastName, stringValue, stringValues } from './expressions';
import { hintOf } from './hints';
import type { Parameter } from './types';

// What single statements and clauses say, whatever is around them.

export const blockOf = (clause: Node): Node | undefined => clause.namedChildren.find(({ type }) => type === 'block');

/** The dotted name of an import, which may have spaces around its dots. */
export function importedName(node: Node): string {
  return (field(node, 'name') ?? node).text.replace(/\s/g, '');
}

/** The names that an `except` clause gives. A bare one catches `BaseException`. */
export function caughtBy(clause: Node): string[] {
  const written = clause.childrenForFieldName('value');
  if (written.length === 0) return ['BaseException'];
  return written.flatMap((value) => {
    const caught = bare(value.type === 'as_pattern' ? value.firstNamedChild : value);
    return (caught?.type === 'tuple' ? caught.namedChildren : [caught]).flatMap((one) => lastName(one) ?? []);
  });
}

/** The names that a `with` statement passes to `contextlib.suppress`. */
export function suppressedBy(statement: Node): string[] {
  return (statement.firstNamedChild?.namedChildren ?? []).flatMap((item) => {
    const call = bare(field(item, 'value'));
    if (lastName(field(call, 'function')) !== 'suppress') return [];
    return (field(call, 'arguments')?.namedChildren ?? []).flatMap((one) => lastName(one) ?? []);
  });
}

export function doesNothing(statement: Node): boolean {
  const value = bare(statement.firstNamedChild);
  if (statement.type === 'return_statement') return !value || isEmptyValue(value);
  if (statement.type === 'expression_statement') return value?.type === 'ellipsis';
  return ['pass_statement', 'continue_statement', 'break_statement'].includes(statement.type);
}

export function meaningOfCondition(condition: Node | undefined): 'types' | 'not-types' | 'script' | undefined {
  const test = bare(condition);
  const isFlag = (node: Node | undefined): boolean => lastName(bare(node)) === 'TYPE_CHECKING';
  switch (test?.type) {
    case 'not_operator':
      return isFlag(field(test, 'argument')) ? 'not-types' : undefined;
    case 'boolean_operator':
      return field(test, 'operator')?.type === 'and' && test.namedChildren.some(isFlag) ? 'types' : undefined;
    case 'comparison_operator': {
      const [left, operator, right] = test.children;
      return lastName(left) === '__name__' && operator?.type === '==' && stringValue(right) === '__main__'
        ? 'script'
        : undefined;
    }
    default:
      return isFlag(test) ? 'types' : undefined;
  }
}

export function decoratorsOf(decorated: Node): string[] {
  return decorated.namedChildren.flatMap((child) => {
    const expression = child.type === 'decorator' ? bare(child.firstNamedChild) : undefined;
    return lastName(field(expression, 'function') ?? expression) ?? [];
  });
}

export function parametersOf(definition: Node): Parameter[] {
  return (field(definition, 'parameters')?.namedChildren ?? []).flatMap((parameter) => {
    let name: Node | null = parameter;
    while (name && name.type !== 'identifier') name = name.firstNamedChild;
    return name ? [{ name: name.text, hint: hintOf(field(parameter, 'type')) }] : [];
  });
}

export function docstringOf(definition: Node): string | undefined {
  const first = field(definition, 'body')?.firstNamedChild;
  return first?.type === 'expression_statement' && first.namedChildCount === 1
    ? stringValue(first.namedChildren[0])
    : undefined;
}

export interface Change {
  readonly name: string;
  readonly node: Node;
  readonly value?: string | readonly string[];
}

/** The names that an expression statement assigns to, adds to or calls a method of. */
export function changesIn(statement: Node): Change[] {
  let node = statement.firstNamedChild ?? undefined;
  if (node?.type === 'call') {
    const object = field(field(node, 'function'), 'object');
    return object?.type === 'identifier' ? [{ name: object.text, node }] : [];
  }
  const targets: (Node | undefined)[] = [];
  for (; node?.type === 'assignment' || node?.type === 'augmented_assignment'; node = field(node, 'right')) {
    targets.push(field(node, 'left'));
  }
  const assigned = bare(node);
  if (!assigned) return [];
  const value = stringValue(assigned) ?? stringValues(assigned);
  return targets.flatMap((target): Change[] => {
    if (target?.type === 'identifier') return [{ name: target.text, node: assigned, value }];
    const unpacked = target?.type.includes('pattern') ? target.namedChildren : [];
    return unpacked.map((one) => ({ name: one.text, node: assigned }));
  });
}
