import fc from 'fast-check';
import { expect, test } from 'vitest';
import { entriesOf, LimitError, parseJson, textOf, toValue } from './index';

test('locates keys and values, and keeps duplicates', () => {
  const text = '{ "a": [1, null], "a": "x" }';
  const entries = entriesOf(parseJson(text, 'json').data);
  expect(entries.map(({ keyRange, value }) => [textOf(text, keyRange), textOf(text, value)])).toEqual([
    ['"a"', '[1, null]'],
    ['"a"', '"x"'],
  ]);
});

test.each([
  ['', 'the file is empty', ''],
  ['{"a":1 "b":2}', 'a comma is missing', '"b"'],
  ['{"a":1,}', 'trailing comma', ','],
  ['[1,\n]', 'trailing comma', ','],
  ['{// note\n}', 'comments are not allowed', '// note'],
  ["{'a':1}", 'not single quotes', "'a'"],
  ['{a:1}', 'need double quotes', 'a'],
  ['{"a":1\n', "closing '}'", '1'],
  ['{"a":[1}', "closing ']'", '}'],
  ['{"a":}', 'a value is missing', '}'],
  ['{"a":"C:\\Users"}', 'invalid escape', '"C:\\Users"'],
  ['{} {}', 'more text', '{'],
  ['{\r\n<<<<<<< HEAD\r\n}', 'merge conflict', '<<<<<<<'],
])('explains %j', (text, message, at) => {
  const { data, problem } = parseJson(text, 'json');
  expect(data).toBeUndefined();
  expect(problem?.message).toContain(message);
  expect(problem && textOf(text, problem)).toBe(at);
});

test('each dialect allows what it says', () => {
  const dialects = ['json', 'json-comments', 'jsonc'] as const;
  expect(dialects.map((dialect) => !!parseJson('{/* a */}', dialect).data)).toEqual([false, true, true]);
  expect(dialects.map((dialect) => !!parseJson('[1,]', dialect).data)).toEqual([false, false, true]);
});

test('refuses nesting past 200 levels', () => {
  const nested = (depth: number) => '['.repeat(depth) + ']'.repeat(depth);
  expect(parseJson(nested(200), 'json').data).toBeDefined();
  for (const depth of [201, 50_000]) expect(() => parseJson(nested(depth), 'json')).toThrow(LimitError);
});

test('accepts exactly what JSON.parse does, with the same value', () => {
  const pieces = fc.constantFrom(...'{}[],:"\\ \n\t-.0e1\u00A0\f', '"a"', '"a":', 'true', 'null', '\\u00e9', '//');
  const texts = fc.oneof(fc.json(), fc.string({ unit: pieces, maxLength: 8 }));
  const native = (text: string) => {
    try {
      return JSON.parse(text);
    } catch {
      return undefined;
    }
  };
  fc.assert(
    fc.property(texts, (text) => {
      const { data } = parseJson(text, 'json');
      expect(data && toValue(data)).toEqual(native(text));
    }),
    { seed: 1, numRuns: 3000 },
  );
});

test('valid JSON gets the same tree as when a comment sends it through the whole parser', () => {
  const indents = fc.constantFrom('', '\t', ' \r\n');
  const texts = fc.oneof(
    fc.tuple(fc.jsonValue(), indents).map(([value, indent]) => ` ${JSON.stringify(value, null, indent)}\n`),
    fc.constantFrom('{"a":1,"a":{"__proto__":[]}}', '[-0,1E+2,1e999,"\\\\","\\"","\\ud800"]', '"a, b: c"'),
  );
  fc.assert(
    fc.property(texts, (text) => {
      expect(parseJson(text, 'json').data).toStrictEqual(parseJson(`${text}//`, 'json-comments').data);
    }),
    { seed: 1, numRuns: 1000 },
  );
});
