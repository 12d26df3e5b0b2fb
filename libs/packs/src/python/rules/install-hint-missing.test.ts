import { expect, it } from 'vitest';
import { testerFor } from '@agentlint/testing';
import { guarded, tides, YAML_EXTRA } from './example';
import rule from './install-hint-missing';

const tester = testerFor(rule);
const module = (text) => tides({ 'a.py': text }, YAML_EXTRA);

it.each([
  ['a hint outside the handler', module(`${guarded('raise  # install it')}HINT = "pip install"`), ['yaml']],
  ['a guard once', module('try:\n  import yaml\n  import yaml.nodes\nexcept ImportError:\n  raise'), ['yaml']],
])('marks %s', async (_, tree, marked) => {
  expect(await tester.marked(tree)).toEqual(marked);
});

it.each([
  ['a fallback', module(guarded('yaml = None'))],
  ['a hint in a constant', module(guarded('raise ImportError(INSTALL_HINT)'))],
  ['a hint in a _require function', module(`${guarded('raise')}def _require_yaml():\n  raise E("Install it")`)],
])('accepts %s', async (_, tree) => {
  expect(await tester.findings(tree)).toEqual([]);
});
