import { expect, it } from 'vitest';
import { testerFor } from '@agentlint/testing';
import { tides, YAML_EXTRA } from './example';
import rule from './all-extra-incomplete';

const tester = testerFor(rule);
const extras = (groups) => tides({}, YAML_EXTRA + groups);

it.each([['a group that is left out', extras('b = ["rich"]\nall = ["tides[b]"]'), ['all']]])(
  'marks %s',
  async (_, tree, marked) => {
    expect(await tester.marked(tree)).toEqual(marked);
  },
);

it.each([
  ['another version and spelling', extras('all = ["PyYAML>=6"]')],
  ['groups that bring groups', extras('b = ["tides[yaml,all]"]\nall = ["Tides[ b ]"]')],
  ['no all extra', extras('')],
])('accepts %s', async (_, tree) => {
  expect(await tester.findings(tree)).toEqual([]);
});
