import { expect, it } from 'vitest';
import { addToList } from './add-to-list';
import { applyEdits } from './edits';

function added(text, syntax = 'json', keys = ['a', 'b']) {
  const edits = addToList(text, syntax, keys, 'x');
  return edits && applyEdits(text, edits);
}

it.each([
  ['', '{\n  "a": {\n    "b": ["x"]\n  }\n}\n'],
  ['{}', '{\n  "a": {\n    "b": ["x"]\n  }\n}'],
  ['{ "z": 1 }', '{ "z": 1, "a": { "b": ["x"] } }'],
  ['{ "a": { "b": "w" } }', '{ "a": { "b": ["w", "x"] } }'],
  ['{ "a": { "b": [] } }', '{ "a": { "b": ["x"] } }'],
  ['{\r\n\t"z": 1 // one, two\r\n}', '{\r\n\t"z": 1, // one, two\r\n\t"a": {\r\n\t\t"b": ["x"]\r\n\t}\r\n}'],
  ['{\n  "z": 1,\n}', '{\n  "z": 1,\n  "a": {\n    "b": ["x"]\n  },\n}'],
  ['{\n  // none yet\n}', '{\n  // none yet\n  "a": {\n    "b": ["x"]\n  }\n}'],
  [
    '{\n  "a": {\n    "b": [\n      "w"\n    ]\n  }\n}',
    '{\n  "a": {\n    "b": [\n      "w",\n      "x"\n    ]\n  }\n}',
  ],
])('only inserts into the JSON %j', (before, after) => {
  expect(added(before)).toBe(after);
});

it.each([
  ['', 'b = ["x"]\n'],
  ['#:schema s.json\n# Ours\n[t]\nk = 1\n', '#:schema s.json\nb = ["x"]\n\n# Ours\n[t]\nk = 1\n'],
  ['b = [\n  "w" # why\n]\n', 'b = [\n  "w", # why\n  "x"\n]\n'],
])('only inserts into the TOML %j', (before, after) => {
  expect(added(before, 'toml', ['b'])).toBe(after);
});

it.each(['{ "a": ', '[]', '{ "a": 1 }', '{ "a": { "b": {} } }', '{ "a": { "b": ["x"] } }'])('leaves %s', (text) => {
  expect(added(text)).toBeUndefined();
});
