import fc from 'fast-check';
import { expect, test } from 'vitest';
import { parseYaml, textOf, toValue, valueAt } from '../index';
import { parseFullYaml } from './full';
import { parseSimpleYaml } from './simple';

test('locates values and expands aliases', () => {
  const text = 'a: &x [1, b: 2]\nc: *x\nd: |\n  one\n\ne:\n';
  const { data } = parseYaml(text);
  expect(data && toValue(data)).toEqual({ a: [1, { b: 2 }], c: [1, { b: 2 }], d: 'one\n', e: null });
  expect(['c', 'd'].map((key) => textOf(text, valueAt(data, key) ?? { start: 0, end: 0 }))).toEqual(['*x', '|\n  one']);
});

test.each([
  ['a: b: c', "holds ': '"],
  ['a: *.ts', "starts with '*'"],
  ['a: "open', 'closing quote'],
  ['a:\n\tb: 1', 'tab'],
  ['a: 1\na: 2', 'given twice'],
  ['a: 1\n---\nb: 1', 'second YAML document'],
  ['a: 1\n<<<<<<< HEAD\nb: 1\n', 'merge conflict'],
])('explains %j', (text, message) => {
  expect(parseYaml(text).problem?.message).toContain(message);
});

test('refuses nesting past 200 levels', () => {
  expect(parseYaml(`${'['.repeat(200)}a${']'.repeat(200)}`).data).toBeDefined();
  for (const text of ['['.repeat(201) + ']'.repeat(201), '['.repeat(50_000), `${'- '.repeat(50_000)}a`]) {
    expect(() => parseYaml(text)).toThrow(/200 levels/);
  }
  const chain = Array.from(
    { length: 4 },
    (_, n) => `k${n}: &k${n} ${'['.repeat(90)}${n ? `*k${n - 1}` : ''}${']'.repeat(90)}\n`,
  );
  expect(() => parseYaml(chain.join(''))).toThrow(/200 levels/);
});

test('refuses aliases that multiply or contain themselves', () => {
  const levels = Array.from({ length: 12 }, (_, n) => `k${n}: &k${n} [${Array(9).fill(n ? `*k${n - 1}` : 'x')}]\n`);
  expect(parseYaml(levels.slice(0, 3).join('')).data).toBeDefined();
  for (const text of [levels.join(''), 'a: &a [*a]']) expect(() => parseYaml(text)).toThrow(/10,000 nodes/);
});

test('the fast path gives the tree that the library gives, or none', () => {
  const piece = fc.oneof(
    {
      weight: 6,
      arbitrary: fc.constantFrom(
        'a',
        'Use it',
        'é',
        '日本',
        '😀',
        './x',
        '12',
        '2026-02-30',
        'true',
        '"q r"',
        "'q'",
        ', ',
      ),
    },
    fc.constantFrom(
      ...' :#"\'\\-[]{}*&!|>%@`~.,?<$(_/\t\u00A0\u0085\u2028',
      'null',
      'True',
      '.inf',
      '0x1',
      '1e3',
      '007',
      '<<',
    ),
  );
  const value = fc.string({ unit: piece, maxLength: 3 });
  const key = fc.constantFrom('name', 'a-b', 'c_d', 'x', 'y', 'tools', 'paths', 'null', 'TRUE');
  const items = fc.array(fc.tuple(fc.constantFrom('\n  - ', '\n  - ', '\n- ', '\n\n  -  '), value), { maxLength: 2 });
  const entry = fc.tuple(
    key,
    fc.constantFrom(': ', ': ', ':', ':  '),
    fc.oneof(
      value,
      items.map((all) => all.flat().join('')),
    ),
  );
  const header = fc.array(
    entry.map((parts) => `${parts.join('')}\n`),
    { minLength: 1, maxLength: 3 },
  );
  let taken = 0;
  fc.assert(
    fc.property(header, fc.constantFrom('\n', '\r\n'), (entries, lineEnd) => {
      const text = entries.join('').replaceAll('\n', lineEnd);
      const data = parseSimpleYaml(text, { start: 0, end: text.length });
      if (!data) return;
      taken++;
      expect({ data }).toEqual(parseFullYaml(text, (offset) => offset));
    }),
    { seed: 1, numRuns: 8000 },
  );
  expect(taken).toBeGreaterThan(800);
});
