import { expect, it } from 'vitest';
import { testerFor } from '@agentlint/testing';
import { FACADE, tides, withMethod } from './example';
import rule from './facade-docstring-missing';

const tester = testerFor(rule);

it.each([
  ['an async method', withMethod('async def a(self): ...'), ['a']],
  [
    'the class with most methods',
    tides({ 'a.py': FACADE, 'b.py': `class B:\n${[...'wxyz'].map((name) => `  def ${name}(): ...\n`).join('')}` }),
    [...'wxyz'],
  ],
  [
    'the first by path of two equals',
    tides({ 'a.py': FACADE, 'b.py': `${FACADE.replace('low', 'ebb')}def a(): ...` }),
    ['high', 'low', 'range'],
  ],
  [
    'the facade beside a file that does not parse',
    tides({ 'a.py': FACADE, 'b.py': 'class B(' }),
    ['high', 'low', 'range'],
  ],
])('marks %s', async (_, tree, marked) => {
  expect(await tester.marked(tree)).toEqual(marked);
});

it.each([
  [
    'private methods, overloads and setters',
    withMethod('def _a(self): ...\n@typing.overload\ndef b(self): ...\n@c.setter\ndef c(self, value): ...'),
  ],
])('accepts %s', async (_, tree) => {
  expect(await tester.findings(tree)).toEqual([]);
});
