import type { Range, SyntaxProblem } from '../range';

/** What is kept of a Python file once its tree is freed. Every list is in source order. */
export interface PythonModule {
  readonly imports: readonly PythonImport[];
  /** Those outside any function or class. */
  readonly classes: readonly PythonClass[];
  /** At any depth, methods included. */
  readonly functions: readonly PythonFunction[];
  /** Each statement outside any function or class that sets or changes a name such as `__all__`. */
  readonly dunders: readonly Dunder[];
  readonly comments: readonly PythonComment[];
  /** Every word of the code, which leaves out comments and the text of strings. */
  readonly words: ReadonlySet<string>;
}

/** A module, or the first reason why there is none. */
export interface ParsedPython {
  readonly module?: PythonModule;
  readonly problem?: SyntaxProblem;
}

/** One module that a statement imports. The range is the module's name. */
export interface PythonImport extends Range {
  /** Without the leading dots, which `level` counts. */
  readonly module: string;
  readonly level: number;
  /** What `from` takes out of it, `*` included. Empty for a plain `import`. */
  readonly names: readonly string[];
  /** Inside a function, or marked `lazy`. */
  readonly lazy: boolean;
  /** Under `if TYPE_CHECKING`. */
  readonly forTypes: boolean;
  /** Under `if __name__ == '__main__'`. */
  readonly forScript: boolean;
  /** The innermost handler that its ImportError would reach. */
  readonly guard?: Guard;
}

export interface Guard {
  /** The handler without its comments. Empty for `contextlib.suppress`. */
  readonly code: string;
  readonly raises: 'always' | 'sometimes' | 'never';
}

/** The range is the name. */
export interface PythonClass extends Range {
  readonly name: string;
  readonly methods: readonly PythonFunction[];
}

/** The range is the name. */
export interface PythonFunction extends Range {
  readonly name: string;
  /** The last name of each: `tool` for `@app.tool()`. */
  readonly decorators: readonly string[];
  readonly parameters: readonly Parameter[];
  readonly returns?: Hint;
  readonly docstring?: string;
  /** The whole definition without its comments. */
  readonly code: string;
  /** What its own `return` statements give, where that is a literal. */
  readonly returnedLiterals: readonly LiteralType[];
  /** Those of the functions inside it too. */
  readonly handlers: readonly Handler[];
}

export interface Parameter {
  readonly name: string;
  readonly hint?: Hint;
}

/** A type hint, seen through quotes and `Annotated`. A dotted name counts as its last part. */
export interface Hint {
  readonly text: string;
  /** Set where the hint is one name and no more. */
  readonly only?: string;
  /** The types that it holds, at any depth. */
  readonly names: readonly string[];
}

export type LiteralType = 'str' | 'bytes' | 'number' | 'bool' | 'None' | 'list' | 'tuple' | 'dict' | 'set';

/** An `except` clause. The range ends before its colon. */
export interface Handler extends Range {
  /** It is bare, or names `Exception` or `BaseException`. */
  readonly catchesAll: boolean;
  /** It only passes, leaves a loop, or returns nothing, `None`, `False` or an empty literal. */
  readonly doesNothing: boolean;
}

/** The range is the value, where the statement has one. */
export interface Dunder extends Range {
  readonly name: string;
  /** Undefined unless it is a literal string, or a literal list or tuple of them. */
  readonly value?: string | readonly string[];
}

export interface PythonComment {
  readonly start: number;
  readonly text: string;
}
