import { expect, it } from 'vitest';
import { testerFor } from '@agentlint/testing';
import { withMethod } from './example';
import rule from './facade-return-not-json';

const tester = testerFor(rule);

it.each([['a type at depth', withMethod('def a(self) -> dict[str, list["datetime.date"]]: ...'), ['a']]])(
  'marks %s',
  async (_, tree, marked) => {
    expect(await tester.marked(tree)).toEqual(marked);
  },
);

it.each([
  [
    'other classes, values and no hint',
    withMethod('def a(self) -> Report | datetime.timedelta | Literal["set"]: ...\ndef b(self): return set()'),
  ],
])('accepts %s', async (_, tree) => {
  expect(await tester.findings(tree)).toEqual([]);
});
