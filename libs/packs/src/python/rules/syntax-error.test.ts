import { expect, it } from 'vitest';
import { testerFor } from '@agentlint/testing';
import { tides } from './example';
import rule from './syntax-error';

const tester = testerFor(rule);

it.each([
  ['a broken file once', tides({ 'a.py': 'x = (1\ny = [\n]', 'b.py': 'x = 1' }), ['(']],
  ['an opted-in pyproject.toml that does not parse', tides({}, 'package = ?'), [expect.any(String)]],
  ['a broken file whichever rules the project selects', tides({ 'a.py': ')' }, 'select = ["ATL101"]'), [')']],
])('marks %s', async (_, tree, marked) => {
  expect(await tester.marked(tree)).toEqual(marked);
});

it.each([
  ['a file outside the package', { files: { ...tides({ 'a.py': '' }).files, 'setup.py': ')' } }],
  ['a broken pyproject.toml that did not opt in', { checksNothing: true, files: { 'pyproject.toml': '[project' } }],
])('accepts %s', async (_, tree) => {
  expect(await tester.findings(tree)).toEqual([]);
});
