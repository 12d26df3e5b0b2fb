import { expect, it } from 'vitest';
import { testerFor } from '@agentlint/testing';
import { FACADE, tides } from './example';
import rule from './facade-missing';

const tester = testerFor(rule);

it.each([
  ['a missing package', tides({}), ['']],
  ['two public methods', tides({ 'api.py': FACADE.replace('low', '_low') }), ['']],
  [
    'classes in the core, the tests and __init__.py',
    tides({ 'core/a.py': FACADE, 'tests/a.py': FACADE, '__init__.py': FACADE }),
    [''],
  ],
  ['a configured facade that is not there', tides({ 'api.py': FACADE }, 'facade_class = "Other"'), ['']],
])('marks %s', async (_, tree, marked) => {
  expect(await tester.marked(tree)).toEqual(marked);
});

it.each([
  ['several candidates', tides({ 'a.py': FACADE, 'b.py': FACADE })],
  ['a folder that only starts like the core', tides({ 'core_utils/a.py': FACADE })],
  ['a configured facade anywhere', tides({ '__init__.py': 'class A: pass' }, 'facade_class = "A"')],
  ['a facade in a file that does not parse', tides({ 'api.py': `${FACADE})` })],
])('accepts %s', async (_, tree) => {
  expect(await tester.findings(tree)).toEqual([]);
});
