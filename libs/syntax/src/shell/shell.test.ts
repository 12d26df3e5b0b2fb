import { expect, test } from 'vitest';
import { parseShell, textOf } from '../index';

const summary = (source: string) =>
  parseShell(source).map(({ joinedBy, words }) => `${joinedBy}${words.map(({ text }) => text).join(',')}`);

test.each([
  ['a b && c || d | e; f & g\nh', ['a,b', '&&c', '||d', '|e', ';f', '&g', ';h']],
  ['a &&\n  b \\\n  c # d; e', ['a', '&&b,c']],
  [`a "b c"'d' e\\ f "g\\"h\\n" i#j ""`, ['a,b cd,e f,g"h\\n,i#j,']],
  ['>x a 2>&1 b <in &>>log c2>y', ['a,b,c2']],
  ["a <<-'END' | b\nrm -rf x\n\tEND\nc <<< d", ['a', '|b', ';c']],
  ['if ! a; then b; else { c; }; fi; echo done', ['a', ';b', ';c', ';echo,done']],
  ['for x in a b; do c; done', [';c']],
  ['case $x in\n  a|b) c;;\n  (*) d\nesac\ne', [';c', ';d', ';e']],
  ['f() { a; }\nfunction g { b; }', ['a', ';b']],
  ['[[ a && (b || c) ]] && d', ['[[,a,b,c,]]', '&&d']],
  ['x=(a b); ((i++)); c $((1 + (2)))', ['', ';c,$((1 + (2)))']],
  ['a "$(b ")" | c)" `d e` <(f)', ['a,$(b ")" | c),`d e`,<(f)', 'b,)', '|c', 'd,e', 'f']],
  ['a "never closed', ['a,never closed']],
])('reads %j', (source, commands) => {
  expect(summary(source)).toEqual(commands);
  expect(summary(source.replaceAll('\n', '\r\n'))).toEqual(commands);
});

test('splits a word into located parts', () => {
  const source = `A=1 "$DIR"/\${B:-c d}'$e'\${F%/*} G=2`;
  const [command] = parseShell(source);
  expect(command?.assignments.map(({ text }) => text)).toEqual(['A=1']);
  expect(command?.words[0]?.parts.map((part) => ({ ...part, written: textOf(source, part) }))).toMatchObject([
    { type: 'variable', name: 'DIR', quoted: true, written: '$DIR' },
    { type: 'literal', value: '/', quoted: false },
    { type: 'variable', name: 'B', fallback: 'c d', quoted: false },
    { type: 'literal', value: '$e', quoted: true, written: '$e' },
    { type: 'substitution', source: 'F%/*' },
  ]);
  expect(command?.words[1]?.text).toBe('G=2');
});

test('knows where a command stands', () => {
  const commands = parseShell('(cd a && b); while c $(d); do e; done; f');
  expect(commands.map(({ depth }) => depth)).toEqual([1, 1, 0, 1, 0, 0]);
  expect(commands.map(({ conditional }) => conditional)).toEqual([false, false, true, true, true, false]);
  expect(commands[3]?.parent).toBe(commands[2]);
});

test('refuses substitutions nested past the limit', () => {
  expect(parseShell('a $('.repeat(200))).toHaveLength(200);
  expect(() => parseShell('a $('.repeat(50_000))).toThrow(/200 levels/);
});

test('tells the arms of a compound apart, and what may have an input of its own', () => {
  const commands = parseShell(
    'a; if b; then c; d; else e; fi; case $x in 1) f;; 2) g;; esac; while h; do i; done; j <k',
  );
  const { a, b, c, d, e, f, g, i, j } = Object.fromEntries(commands.map((one) => [one.words[0]?.text, one]));
  expect([a.branch, b.branch, j.branch]).toEqual([undefined, undefined, undefined]);
  expect(c.branch).toBe(d.branch);
  expect(new Set([c, e, f, g].map(({ branch }) => branch)).size).toBe(4);
  expect([c, f, i].map(({ branch }) => branch.mayHaveOwnInput)).toEqual([false, false, true]);
  expect(j.redirections).toMatchObject([{ operator: '<' }]);
});
