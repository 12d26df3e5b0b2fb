import fc from 'fast-check';
import { beforeAll, describe, expect, it } from 'vitest';
import { decode, LimitError, Lines, loadPythonParser, parsePython, textOf } from '..';

beforeAll(loadPythonParser);

const parse = (text) => parsePython({ text, encoding: 'utf-8' });
const parseBytes = (latin1) => parsePython(decode(Buffer.from(latin1, 'latin1')));
const importsOf = (text) => parse(text).module.imports;
const functionOf = (text) => parse(text).module.functions[0];

describe.each([
  ['LF', '\n'],
  ['CRLF', '\r\n'],
  ['CR', '\r'],
])('with %s line ends', (_, lineEnd) => {
  it.each([
    'def f[T = int, *Ts = *tuple[int], **P = [int]](): pass',
    'class A[T: int = int]: pass',
    'type X[T = int] = list[T]',
    'x = t"a{b!r:>{c}}" f"{d["e"]} {{ {f"{1:=5}"} \\N{DASH}" rf"\\{g}"',
    'x = f"""{a # a "remark"\n}"""',
    'try: pass\nexcept A, B: pass',
    'try: pass\nexcept* A: pass',
    'x = [*a for a in b]\ny = {**a for a in b for c in d}',
    'def f():\n    x = (a +\n  b)\n    return *x, *[1]',
    'class A:\n    @d\n# a remark\n    def f(self, *, a): ...',
    'match x:\n    case {"a": 1, **rest} | [1, *_]: pass',
    'x = 1 + \\\n  2\ny = "a\\\nb"',
    'from lazy import x\nlazy = 1',
    'def f(a: Annotated[str, DOCS["a"]["b"], M[0](1) + N[1:]], b: float[:, :]) -> A[b] if c else D: return [a][0]',
    'print >> f, x',
    'if a:\n\tb\n\f\nc = "😀é"',
  ])('reads on after %j', (code) => {
    const text = `${code}\nimport last\n`.replaceAll('\n', lineEnd);
    expect(parse(text).problem).toBeUndefined();
    expect(textOf(text, importsOf(text).at(-1))).toBe('last');
  });

  it.each([
    ['a\ndef f()\n    pass', 2, "a ':' is missing"],
    ['def f():\nreturn 1', 2, 'an indented block is missing'],
    ['a\nif b:', 2, 'an indented block is missing'],
    ['x = 1\n    y = 2', 2, 'this line is indented too far'],
    ['if a:\n    x\n  y', 3, 'the indentation matches no outer block'],
    ['a\nx = (1,\nimport b', 2, "this '(' is never closed"],
    ['x = (1,\n2]', 2, "this ']' does not close the '(' before it"],
    ['a\nx = 1)', 2, "this ')' closes nothing"],
    ['a\nx = "b\nc"', 2, 'this string is never closed'],
    ['a\nx = f"{b:', 2, "this '{' is never closed"],
    ['a \\ b', 1, 'a backslash must be the last character of its line'],
    ['x: a[b][c]\nfor a in [b] + c: d e', 2, 'invalid syntax'],
    ['a\nprint "x"', 2, 'since Python 3, this call needs parentheses'],
    ['try:\n    a\nb', 1, "this 'try' has neither 'except' nor 'finally'"],
    ['class A:\n    @d\n    def f(self):\n        if a: b\n        else: c\n        x = = 1\n', 6, 'invalid syntax'],
  ])('locates the mistake in %j', (code, line, message) => {
    const text = code.replaceAll('\n', lineEnd);
    const { module, problem } = parse(text);
    expect([module, new Lines(text).positionOf(problem.start).line, problem.message]).toEqual([
      undefined,
      line,
      message,
    ]);
  });
});

describe('encodings', () => {
  it.each([
    '# -*- coding: latin-1 -*-\ncaf\xe9 = 1',
    '#!/usr/bin/python\n# vim: set fileencoding=cp1252 :\nx = "\x80"',
    '# coding=cp437\ncaf\x82 = 1',
  ])('accepts the declaration in %j', (code) => {
    const text = `${code}\nimport last\n`;
    expect(textOf(text, parseBytes(text).module.imports[0])).toBe('last');
  });

  it.each(['x = "\xe9"', '# coding: utf-8\nx = "\xe9"', 'a\n# coding: latin-1\nx = "\xe9"'])(
    'refuses %j at the byte',
    (text) => {
      expect(textOf(text, parseBytes(text).problem)).toBe('\xe9');
    },
  );

  it('skips a byte order mark, and refuses UTF-16', () => {
    expect(parseBytes('\xef\xbb\xbfimport a\n').module.imports).toHaveLength(1);
    expect(parsePython(decode(Buffer.from('\uFEFFimport a\n', 'utf16le'))).problem.message).toContain('UTF-16');
  });
});

describe('limits', () => {
  it.each([
    ['brackets', `x = ${'['.repeat(50_000)}${']'.repeat(50_000)}`],
    ['f-strings', 'f"{'.repeat(50_000)],
    ['blocks', Array.from({ length: 300 }, (_, depth) => `${' '.repeat(depth)}if a:\n`).join('')],
  ])('refuses too deep a nesting of %s', (_, text) => {
    expect(() => parse(text)).toThrow(LimitError);
  });

  it('reads long chains, which nest only in the tree', () => {
    const { functions, dunders } = parse(
      `def f() -> ${'a | '.repeat(8000)}b: pass\n${'a = '.repeat(8000)}__x__ = "1"`,
    ).module;
    expect([functions[0].returns.names.length, dunders[0].value]).toEqual([8001, '1']);
  });

  it('gives a module or a located problem for any text', () => {
    const piece = fc.constantFrom(
      ...'def f|class A|try|except|import a|lazy |(|)|[|]|{|}|:|\n|  |"|f"|\\|#|*|=|,|@|->|é'.split('|'),
    );
    const property = fc.property(fc.array(piece, { maxLength: 14 }), (pieces) => {
      const text = pieces.join('');
      const { module, problem } = parse(text);
      return (
        module !== undefined || (problem.start >= 0 && problem.start <= problem.end && problem.start <= text.length)
      );
    });
    fc.assert(property, { seed: 1, numRuns: 1000 });
  });
});

describe('facts', () => {
  it('lists imports, and nothing that looks like one', () => {
    expect(
      importsOf('"""import no"""\n# import no\nimport a.b as c, d\nfrom ..e import (f as g,\n  h)\nfrom . import *'),
    ).toMatchObject([
      { module: 'a.b', level: 0, names: [] },
      { module: 'd' },
      { module: 'e', level: 2, names: ['f', 'h'] },
      { module: '', level: 1, names: ['*'] },
    ]);
  });

  it.each([
    ['class A:\n  import a', { lazy: false, forTypes: false, forScript: false, guard: undefined }],
    ['lazy import a', { lazy: true }],
    ['try:\n  def f():\n    import a\nexcept: pass', { lazy: true, guard: undefined }],
    ['if typing.TYPE_CHECKING:\n  import a', { forTypes: true }],
    ['if TYPE_CHECKING: pass\nelse:\n  import a', { forTypes: false }],
    ['if not TYPE_CHECKING: pass\nelse:\n  import a', { forTypes: true }],
    ['if __name__ == "__main__":\n  import a', { forScript: true }],
    ['try: import a\nexcept (OSError, ImportError) as e: raise', { guard: { raises: 'always' } }],
    ['try: import a\nexcept Exception:\n  if b: raise', { guard: { raises: 'sometimes' } }],
    ['try: import a\nexcept:\n  def f(): raise', { guard: { raises: 'never' } }],
    ['with contextlib.suppress(ImportError): import a', { guard: { raises: 'never' } }],
    ['try: import a\nexcept OSError: pass', { guard: undefined }],
    ['try: pass\nexcept ImportError: import a', { guard: undefined }],
    ['try: pass\nexcept ImportError: pass\nelse: import a', { guard: undefined }],
  ])('knows what surrounds the import in %j', (text, expected) => {
    expect(importsOf(text)).toMatchObject([expected]);
  });

  it.each([
    ['"str"', 'str', ['str']],
    ['t.Annotated["str", Path]', 'str', ['str']],
    ['Annotated[str, Path]', 'str', ['str']],
    ['str | None', undefined, ['str']],
    ['dict[str, "list[pathlib.Path]"]', undefined, ['dict', 'str', 'list', 'Path']],
    ['Literal["set"]', undefined, []],
    ['"not a type!"', undefined, []],
  ])('reads the hint %s', (text, only, names) => {
    expect(functionOf(`def f() -> ${text}: pass`).returns).toEqual(expect.objectContaining({ text, names }));
    expect(functionOf(`def f() -> ${text}: pass`).returns.only).toBe(only);
  });

  it.each([
    ['# a remark\n  """a\\tb""" r"\\n"', 'a\tb\\n'],
    ['f"a"', undefined],
    ['b"a"', undefined],
    ['pass\n  "a"', undefined],
  ])('reads the docstring of %j', (body, docstring) => {
    expect(functionOf(`def f():\n  ${body}`).docstring).toBe(docstring);
  });
});
