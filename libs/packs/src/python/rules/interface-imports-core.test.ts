import { expect, it } from 'vitest';
import { testerFor } from '@agentlint/testing';
import { tides } from './example';
import rule from './interface-imports-core';

const tester = testerFor(rule);

it.each([['a function of the core', tides({ '__main__.py': 'from .core.a import b' }), ['.core.a']]])(
  'marks %s',
  async (_, tree, marked) => {
    expect(await tester.marked(tree)).toEqual(marked);
  },
);

it.each([
  ['a folder that only starts like the core', tides({ '__main__.py': 'from .core_utils import b' })],
  ['the module of models', tides({ '__main__.py': 'from .core import models', 'core/models.py': '' })],
])('accepts %s', async (_, tree) => {
  expect(await tester.findings(tree)).toEqual([]);
});
