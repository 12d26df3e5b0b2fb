import { parseJson } from '@agentlint/syntax';
import { expect, it } from 'vitest';
import {
  BOOLEAN,
  describeShape,
  either,
  findMismatches,
  listOf,
  NUMBER,
  object,
  oneOf,
  STRING,
  STRINGS,
  tagged,
} from './shape';

const found = (text, shape) =>
  findMismatches(parseJson(text, 'json').data, shape).map(({ type, path }) => `${type} ${path}`.trim());

it('gives each kind of mismatch its path', () => {
  const shape = object({ items: listOf(object({ mode: oneOf('a b'), size: NUMBER }, { required: ['mode'] })) });
  expect(found('{ "items": [{ "mode": "c" }, { "size": "1" }], "constructor": 1 }', shape)).toEqual([
    'unknown-value items[0].mode',
    'wrong-type items[1].size',
    'missing-key items[1]',
    'unknown-key',
  ]);
});

it('judges only the last of duplicate keys', () => {
  expect(found('{ "a": 1, "a": "b" }', object({ a: STRING }))).toEqual([]);
  expect(found('{ "a": "b", "a": 1 }', object({ a: STRING }))).toEqual(['wrong-type a']);
});

it('chooses a variant by its tag, and says nothing else while the tag is wrong', () => {
  const shape = tagged('type', { file: { keys: { path: STRING }, required: ['path'] } });
  expect(found('{ "type": "file", "path": "a" }', shape)).toEqual([]);
  expect(found('{ "type": "file" }', shape)).toEqual(['missing-key']);
  expect(found('{ "type": "toString", "url": 1 }', shape)).toEqual(['unknown-value type']);
  expect(found('{ "url": 1 }', shape)).toEqual(['missing-key']);
});

it('describes every form of a shape', () => {
  expect(describeShape(either(BOOLEAN, STRINGS))).toBe('true or false or a list of strings');
});
