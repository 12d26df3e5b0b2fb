import { expect, it } from 'vitest';
import { testerFor } from '@agentlint/testing';
import { FACADE, tides } from './example';
import rule from './facade-not-exported';

const tester = testerFor(rule);
const init = (text) => tides({ '__init__.py': text, 'api.py': FACADE });

it.each([
  ['no list', init(''), ['']],
  ['an annotated list without the facade', init('__all__: list[str] = ["a"]'), ['["a"]']],
])('marks %s', async (_, tree, marked) => {
  expect(await tester.marked(tree)).toEqual(marked);
});

it.each([
  ['a tuple', init('__all__ = ("Tides",)')],
  ['a computed list', init('__all__ = list(NAMES)')],
  ['a list that is added to', init('__all__ = []\n__all__ += ["Tides"]')],
  ['a list that is appended to', init('__all__ = []\n__all__.append("Tides")')],
])('accepts %s', async (_, tree) => {
  expect(await tester.findings(tree)).toEqual([]);
});
