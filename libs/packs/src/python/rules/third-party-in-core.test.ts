import { expect, it } from 'vitest';
import { testerFor } from '@agentlint/testing';
import { guarded, tides } from './example';
import rule from './third-party-in-core';

const tester = testerFor(rule);

it.each([
  [
    'guarded and lazy imports',
    tides({ 'core/a/b.py': `${guarded('pass')}def f():\n  from numpy.fft import fft` }),
    ['yaml', 'numpy.fft'],
  ],
  [
    'a renamed core',
    tides({ 'kernel/a.py': 'import os, tides_extra', 'core/a.py': 'import b' }, 'core_dir = "kernel/"'),
    ['tides_extra'],
  ],
])('marks %s', async (_, tree, marked) => {
  expect(await tester.marked(tree)).toEqual(marked);
});

it.each([
  [
    'the standard library and the package',
    tides({ 'core/a.py': 'import tomllib, compression.zstd, tides.b\nfrom .c import d' }),
  ],
  ['an import for types', tides({ 'core/a.py': 'if TYPE_CHECKING:\n  import numpy' })],
  ['allowed imports', tides({ 'core/a.py': 'import numpy.fft, yaml' }, 'core_allowed_imports = ["numpy", "PyYAML"]')],
  ['a folder that only starts like the core', tides({ 'core_utils/a.py': 'import numpy' })],
])('accepts %s', async (_, tree) => {
  expect(await tester.findings(tree)).toEqual([]);
});
