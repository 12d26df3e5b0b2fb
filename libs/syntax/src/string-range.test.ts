import { expect, test } from 'vitest';
import { exactRangeInString, parseJson, parseToml, parseYaml, rangeInString, stringAt, textOf } from './index';

const parsers = { json: (text: string) => parseJson(text, 'json'), toml: parseToml, yaml: parseYaml };

test.each([
  ['json', '{"a":"run x.sh"}', 'x.sh', 'x.sh'],
  ['json', '{"a":"\\"\\u00e9\\"\\n\\ud83d\\ude00 b\\/x.sh \\\\"}', 'b/x.sh', 'b\\/x.sh'],
  ['json', '{"a":"run \\"$DIR\\"/x"}', '"$DIR"', '\\"$DIR\\"'],
  ['json', '{"a":"\\"$DIR\\"/x"}', '"$DIR"/x', '\\"$DIR\\"/x'],
  ['toml', 'a = """x.sh"""', 'x.sh', 'x.sh'],
  ['toml', "a = 'C:\\x.sh'", 'x.sh', 'x.sh'],
  ['toml', 'a = """\r\none \\\r\n   \\U0001F600 x.sh"""', 'x.sh', 'x.sh'],
  ['yaml', 'a: run x.sh', 'x.sh', 'x.sh'],
  ['yaml', "a: 'it''s x.sh'", "it's", "it''s"],
  ['yaml', 'a: one\n  two x.sh', 'x.sh', 'x.sh'],
  ['yaml', 'a: |\r\n  one\r\n    x.sh\r\n', 'x.sh', 'x.sh'],
  ['yaml', 'a: >-\n  one\n  two\n\n  x.sh\n', 'x.sh', 'x.sh'],
] as const)('%s %j', (format, text, part, written) => {
  const node = stringAt(parsers[format](text).data, 'a');
  const start = node?.value.indexOf(part) ?? -1;
  const range = node && exactRangeInString(text, node, { start, end: start + part.length });
  expect(range && [range.start, textOf(text, range)]).toEqual([text.indexOf(written), written]);
});

test('a value that is not written there has no exact range, and falls back to the whole', () => {
  const text = 'b: &x hello\na: *x';
  const node = stringAt(parseYaml(text).data, 'a');
  expect(node && exactRangeInString(text, node, { start: 0, end: 1 })).toBeUndefined();
  expect(node && textOf(text, rangeInString(text, node, { start: 0, end: 1 }))).toBe('*x');
});
