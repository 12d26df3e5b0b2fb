import { expect, test } from 'vitest';
import { LimitError, parseToml, textOf, toValue, valueAt } from './index';

const TEXT = `a.b = 1
a.c = 2024-05-01
note = """
one
two"""
[servers.x]
args = ["-y", { deep = true }]
[[hooks]]
name = "first"
[hooks.env]
K = "v"
[[hooks]]
name = "second"
[servers."y z"]
`;

test.each(['\n', '\r\n'])('merges dotted keys, tables and arrays of tables (%j)', (lineEnd) => {
  const text = TEXT.replaceAll('\n', lineEnd);
  const { data } = parseToml(text);
  expect(data && toValue(data)).toEqual({
    a: { b: 1, c: '2024-05-01' },
    note: 'one\ntwo',
    servers: { x: { args: ['-y', { deep: true }] }, 'y z': {} },
    hooks: [{ name: 'first', env: { K: 'v' } }, { name: 'second' }],
  });
  const args = valueAt(data, 'servers', 'x', 'args');
  expect(args && textOf(text, args)).toBe('["-y", { deep = true }]');
});

test.each([
  ['a = 1\na = 2', 'multiple times', 6],
  ['a = "open\n', 'unterminated', 9],
  ['a = 1\n<<<<<<< HEAD\n', 'merge conflict', 6],
])('explains %j', (text, message, start) => {
  expect(parseToml(text).problem).toMatchObject({ start, message: expect.stringContaining(message) });
});

test.each([`a = ${'['.repeat(50_000)}${']'.repeat(50_000)}`, `${'a.'.repeat(300)}a = 1`, `[${'a.'.repeat(300)}a]`])(
  'refuses deep nesting (%#)',
  (text) => expect(() => parseToml(text)).toThrow(LimitError),
);

test('brackets and dots in strings and comments are no nesting', () => {
  const noise = '[{a.'.repeat(300);
  expect(parseToml(`a = "\\"${noise}" # ${noise}\nb = '''\n'${noise}'''\n`).data).toBeDefined();
});

test('reads strings and comments of any length', () => {
  const text = `# ${'c'.repeat(300_000)}\na = """\n${'x\\t\\u00e9\\\n  y\r\n'.repeat(50_000)}"""\nb = ['${'\\n'.repeat(200_000)}', 1]\n`;
  const { data } = parseToml(text);
  expect(data && toValue(data)).toEqual({ a: 'x\téy\n'.repeat(50_000), b: ['\\n'.repeat(200_000), 1] });
});
