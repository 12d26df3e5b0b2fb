import { expect, it } from 'vitest';
import { testerFor } from '@agentlint/testing';
import { withMethod } from './example';
import rule from './facade-hint-missing';

const tester = testerFor(rule);

it.each([
  ['a positional-only parameter', withMethod('def a(self, b, /) -> None: ...'), ['a']],
  ['a keyword-only parameter', withMethod('def a(self, *, b=1) -> None: ...'), ['a']],
  ['keyword arguments', withMethod('def a(self, **b) -> None: ...'), ['a']],
  ['no return hint', withMethod('def a(self): ...'), ['a']],
])('marks %s', async (_, tree, marked) => {
  expect(await tester.marked(tree)).toEqual(marked);
});

it.each([['hints of every form', withMethod('def a(cls, b: int, /, c: int = 1, *d: int, **e: int) -> None: ...')]])(
  'accepts %s',
  async (_, tree) => {
    expect(await tester.findings(tree)).toEqual([]);
  },
);
