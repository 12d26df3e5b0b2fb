import { expect, it } from 'vitest';
import { testerFor } from '@agentlint/testing';
import { tides } from './example';
import rule from './script-missing';

const tester = testerFor(rule);
const main = (tables) => tides({ '__main__.py': '' }, tables);

it.each([['a script of another package', main('[project.scripts]\ntides = "tides_extra.cli:main"'), ['scripts']]])(
  'marks %s',
  async (_, tree, marked) => {
    expect(await tester.marked(tree)).toEqual(marked);
  },
);

it.each([
  ['any module of the package', main('[project.scripts]\na = "tides:main"')],
  ["Poetry's long form", main('[tool.poetry.scripts]\na = { reference = "tides.cli:main", type = "console" }')],
  ['a package without __main__.py', tides({ 'a.py': '' })],
])('accepts %s', async (_, tree) => {
  expect(await tester.findings(tree)).toEqual([]);
});
