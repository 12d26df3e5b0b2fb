import { expect, it } from 'vitest';
import { testerFor } from '@agentlint/testing';
import { tides } from './example';
import rule from './main-missing';

const tester = testerFor(rule);

it.each([['one that is only in a subpackage', tides({ '__init__.py': '', 'cli/__main__.py': '' }), ['']]])(
  'marks %s',
  async (_, tree, marked) => {
    expect(await tester.marked(tree)).toEqual(marked);
  },
);

it.each([
  ['one without a script', tides({ '__main__.py': '' })],
  ['a missing package, which another rule reports', tides({})],
])('accepts %s', async (_, tree) => {
  expect(await tester.findings(tree)).toEqual([]);
});

it('reports in __init__.py, or without one in pyproject.toml', async () => {
  expect(await tester.findings(tides({ '__init__.py': '' }))).toMatchObject([
    { file: 'tides/__init__.py', alias: 'ATL002' },
  ]);
  expect(await tester.findings(tides({ 'a.py': '' }))).toMatchObject([{ file: 'pyproject.toml' }]);
});
