import { expect, it } from 'vitest';
import { testerFor } from '@agentlint/testing';
import { guarded, tides, YAML_EXTRA } from './example';
import rule from './import-not-in-extras';

const tester = testerFor(rule);

it.each([['a name once', tides({ 'a.py': guarded('pass').repeat(2), 'b.py': guarded('pass') }), ['yaml']]])(
  'marks %s',
  async (_, tree, marked) => {
    expect(await tester.marked(tree)).toEqual(marked);
  },
);

it.each([
  ['what only the all extra lists', tides({ 'a.py': guarded('pass') }, YAML_EXTRA.replace('yaml =', 'all ='))],
  ['the standard library', tides({ 'a.py': guarded('pass').replace('yaml', 'fcntl') })],
  ['a lazy import', tides({ 'a.py': 'def f():\n  try: import yaml\n  except ImportError: pass' })],
  [
    'extras that the build computes',
    {
      files: {
        'tides/a.py': guarded('pass'),
        'pyproject.toml': '[project]\nname = "tides"\ndynamic = ["optional-dependencies"]\n[tool.toolint]',
      },
    },
  ],
])('accepts %s', async (_, tree) => {
  expect(await tester.findings(tree)).toEqual([]);
});
