import { expect, it } from 'vitest';
import { jsonReader, readYaml, verifyData } from './data';

it.each([
  ['{"a":1,"b":2}', '{"b":2,"a":1}'],
  ['{"a":1,"a":2}', '{"a":2}'],
  ['[1.0]', '[1]'],
  ['[[1],2]', '[[1,2]]'],
])('tells JSON %s from %s', (before, after) => {
  expect(() => verifyData(before, after, jsonReader('json'))).toThrow('formatting would change');
});

it.each([
  ['a: yes', 'a: "yes"'],
  ['a: |\n  x\n', 'a: |-\n  x\n'],
  ['a: {{ x }}', 'a: { { x } }'],
  ['a: &x 1', 'a: 1'],
  ['a: 1\n---\nb: 2', 'a: 1\n---\nb: 3'],
])('tells YAML %j from %j', (before, after) => {
  expect(() => verifyData(before, after, readYaml)).toThrow('formatting would change');
});

it('takes other quotes and spacing in YAML for the same', () => {
  expect(() => verifyData("a:   ['x',1]", 'a: ["x", 1]\n', readYaml)).not.toThrow();
});
