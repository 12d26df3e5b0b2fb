import type { Node } from 'web-tree-sitter';
import type { Range, SyntaxProblem } from '../range';
import { bare, field, literalType } from './expressions';
import { hintOf } from './hints';
import type { Layout } from './layout';
import {
  blockOf,
  caughtBy,
  changesIn,
  decoratorsOf,
  docstringOf,
  doesNothing,
  importedName,
  meaningOfCondition,
  parametersOf,
  suppressedBy,
} from './statements';
import type {
  Dunder,
  Guard,
  Handler,
  LiteralType,
  ParsedPython,
  PythonClass,
  PythonFunction,
  PythonImport,
} from './types';

/** What surrounds a statement, and the lists that it adds to. */
interface Context extends Pick<PythonImport, 'lazy' | 'forTypes' | 'forScript' | 'guard'> {
  readonly isTopLevel: boolean;
  readonly methods?: PythonFunction[];
  readonly returnedLiterals?: LiteralType[];
  readonly handlers?: Handler[];
  readonly raises?: Node[];
}

const CATCH_ALL = ['Exception', 'BaseException'];
const CATCH_IMPORT = ['ImportError', 'ModuleNotFoundError', ...CATCH_ALL];
const WITH_BLOCKS = new Set([
  'block',
  'for_statement',
  'while_statement',
  'match_statement',
  'case_clause',
  'else_clause',
  'finally_clause',
]);

const includesAny = (names: readonly string[], wanted: readonly string[]): boolean =>
  names.some((name) => wanted.includes(name));
const isDunder = (name: string): boolean => name.startsWith('__') && name.endsWith('__');

/** Turns a tree into plain facts. It descends into statements only, whose depth the layout has limited. */
export class Reader {
  private readonly imports: PythonImport[] = [];
  private readonly classes: PythonClass[] = [];
  private readonly functions: PythonFunction[] = [];
  private readonly dunders: Dunder[] = [];
  /** The first thing that the grammar allows and Python does not. */
  private problem: SyntaxProblem | undefined;

  constructor(private readonly layout: Layout) {}

  read(root: Node): ParsedPython {
    this.children(root, { isTopLevel: true, lazy: false, forTypes: false, forScript: false });
    const { problem, imports, classes, functions, dunders, layout } = this;
    if (problem) return { problem };
    const comments = layout.comments.map(({ start, text }) => ({ start, text }));
    return { module: { imports, classes, functions, dunders, comments, words: layout.words } };
  }

  private rangeOf(node: Node, last = node): Range {
    return { start: node.startIndex, end: last.endIndex };
  }

  private codeOf(node: Node): string {
    return this.layout.code.slice(node.startIndex, node.endIndex);
  }

  private refuse(statement: Node, message: string): void {
    this.problem ??= { ...this.rangeOf(statement.firstChild ?? statement), message };
  }

  private children(node: Node | undefined, context: Context): void {
    for (const child of node?.namedChildren ?? []) this.statement(child, context);
  }

  private statement(node: Node, context: Context): void {
    const { type } = node;
    switch (type) {
      case 'import_statement':
      case 'import_from_statement':
        return this.import(node, context);
      case 'decorated_definition':
        return this.definition(field(node, 'definition'), decoratorsOf(node), context);
      case 'function_definition':
      case 'class_definition':
        return this.definition(node, [], context);
      case 'if_statement':
        return this.branches(node, context);
      case 'try_statement':
        return this.attempt(node, context);
      case 'with_statement': {
        const isGuard = includesAny(suppressedBy(node), CATCH_IMPORT);
        return this.children(blockOf(node), isGuard ? { ...context, guard: { code: '', raises: 'never' } } : context);
      }
      case 'return_statement': {
        const literal = literalType(bare(node.firstNamedChild));
        if (literal) context.returnedLiterals?.push(literal);
        return;
      }
      case 'raise_statement':
        context.raises?.push(node);
        return;
      case 'expression_statement':
        return context.isTopLevel ? this.assignment(node) : undefined;
      case 'print_statement':
      case 'exec_statement':
        // `print >> file, text` is still an expression.
        if (node.firstNamedChild?.type !== 'chevron') this.refuse(node, 'since Python 3, this call needs parentheses');
        return;
      default:
        if (WITH_BLOCKS.has(type)) this.children(node, context);
    }
  }

  private import(node: Node, { lazy, forTypes, forScript, guard, isTopLevel }: Context): void {
    const setting = { lazy: lazy || this.layout.lazyImports.has(node.startIndex), forTypes, forScript, guard };
    const listed = node.childrenForFieldName('name');
    const from = field(node, 'module_name');
    if (from) {
      const written = importedName(from);
      const module = written.replace(/^\.+/, '');
      const names = listed.length > 0 ? listed.map(importedName) : ['*'];
      this.imports.push({ ...this.rangeOf(from), module, level: written.length - module.length, names, ...setting });
    }
    for (const one of listed) {
      if (!from)
        this.imports.push({
          ...this.rangeOf(field(one, 'name') ?? one),
          module: importedName(one),
          level: 0,
          names: [],
          ...setting,
        });
      const name = (field(one, 'alias') ?? one).text;
      if (isTopLevel && isDunder(name)) this.dunders.push({ ...this.rangeOf(one), name });
    }
  }

  private assignment(statement: Node): void {
    if (!this.codeOf(statement).includes('__')) return;
    for (const { name, node, value } of changesIn(statement)) {
      if (isDunder(name)) this.dunders.push({ ...this.rangeOf(node), name, value });
    }
  }

  private definition(node: Node | undefined, decorators: readonly string[], context: Context): void {
    const name = field(node, 'name');
    if (!node || !name) return;
    const named = { ...this.rangeOf(name), name: name.text };
    if (node.type === 'class_definition') {
      const methods: PythonFunction[] = [];
      if (context.isTopLevel && !context.forTypes) this.classes.push({ ...named, methods });
      return this.children(field(node, 'body'), { ...context, isTopLevel: false, methods });
    }

    const returnedLiterals: LiteralType[] = [];
    const handlers: Handler[] = [];
    const defined: PythonFunction = {
      ...named,
      decorators,
      parameters: parametersOf(node),
      returns: hintOf(field(node, 'return_type')),
      docstring: docstringOf(node),
      code: this.codeOf(node),
      returnedLiterals,
      handlers,
    };
    this.functions.push(defined);
    context.methods?.push(defined);
    const { forTypes, forScript } = context;
    this.children(field(node, 'body'), {
      isTopLevel: false,
      lazy: true,
      forTypes,
      forScript,
      returnedLiterals,
      handlers,
    });
    for (const handler of handlers) context.handlers?.push(handler);
  }

  private branches(statement: Node, context: Context): void {
    let rest = context;
    for (const clause of [statement, ...statement.childrenForFieldName('alternative')]) {
      const meaning = meaningOfCondition(field(clause, 'condition'));
      const forTypes = rest.forTypes || meaning === 'types';
      this.children(blockOf(clause), { ...rest, forTypes, forScript: rest.forScript || meaning === 'script' });
      if (meaning === 'not-types') rest = { ...rest, forTypes: true };
    }
  }

  private attempt(statement: Node, context: Context): void {
    const [body, ...clauses] = statement.namedChildren;
    if (clauses.every(({ type }) => type === 'else_clause'))
      this.refuse(statement, "this 'try' has neither 'except' nor 'finally'");
    // The body is read first, so that lists keep their order, and its guard is filled in afterwards.
    const guarding = clauses.find(
      (clause) => clause.type === 'except_clause' && includesAny(caughtBy(clause), CATCH_IMPORT),
    );
    const guard: { -readonly [Key in keyof Guard]: Guard[Key] } = {
      code: guarding ? this.codeOf(guarding) : '',
      raises: 'never',
    };
    this.children(body, guarding ? { ...context, guard } : context);
    for (const clause of clauses) {
      if (clause.type !== 'except_clause') this.statement(clause, context);
      else if (clause === guarding) guard.raises = this.handler(clause, context);
      else this.handler(clause, context);
    }
  }

  private handler(clause: Node, context: Context): Guard['raises'] {
    const block = blockOf(clause);
    const statements = block?.namedChildren ?? [];
    context.handlers?.push({
      ...this.rangeOf(clause, clause.childrenForFieldName('value').at(-1) ?? clause.firstChild ?? clause),
      catchesAll: includesAny(caughtBy(clause), CATCH_ALL),
      doesNothing: statements.every(doesNothing),
    });
    const raises: Node[] = [];
    this.children(block, { ...context, raises });
    for (const raise of raises) context.raises?.push(raise);
    if (statements.some(({ type }) => type === 'raise_statement')) return 'always';
    return raises.length > 0 ? 'sometimes' : 'never';
  }
}
