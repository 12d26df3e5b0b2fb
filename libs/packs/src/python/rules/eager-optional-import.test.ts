import { expect, it } from 'vitest';
import { testerFor } from '@agentlint/testing';
import { guarded, tides, YAML_EXTRA } from './example';
import rule from './eager-optional-import';

const tester = testerFor(rule);

it.each([
  ['a direct import', tides({ '__init__.py': 'import yaml' }, YAML_EXTRA), ['yaml']],
  [
    'a chain with a cycle, that ends in a guard that raises',
    tides(
      {
        '__init__.py': 'from . import a',
        'a.py': 'import tides.sub.b',
        'sub/b.py': 'from .. import a',
        'sub/__init__.py': guarded('raise'),
      },
      YAML_EXTRA,
    ),
    ['.'],
  ],
])('marks %s', async (_, tree, marked) => {
  expect(await tester.marked(tree)).toEqual(marked);
});

it.each([
  ['a fallback', tides({ '__init__.py': 'from . import a', 'a.py': guarded('yaml = None') }, YAML_EXTRA)],
  [
    'a guarded module',
    tides({ '__init__.py': 'try: from . import a\nexcept ImportError: pass', 'a.py': 'import yaml' }, YAML_EXTRA),
  ],
  [
    'a module that is not imported',
    tides({ '__init__.py': 'from . import b', 'a.py': 'import yaml', 'b.py': '' }, YAML_EXTRA),
  ],
])('accepts %s', async (_, tree) => {
  expect(await tester.findings(tree)).toEqual([]);
});
