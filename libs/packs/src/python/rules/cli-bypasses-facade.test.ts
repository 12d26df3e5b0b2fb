import { expect, it } from 'vitest';
import { testerFor } from '@agentlint/testing';
import { FACADE, tides } from './example';
import rule from './cli-bypasses-facade';

const tester = testerFor(rule);
const main = (text) => tides({ 'api.py': FACADE, '__main__.py': text });

it.each([['a mention in a comment or a string', main('"Tides"  # Tides'), ['']]])(
  'marks %s',
  async (_, tree, marked) => {
    expect(await tester.marked(tree)).toEqual(marked);
  },
);

it.each([
  ['an attribute', main('tides.Tides()')],
  ['a use in an f-string', main('f"{Tides()}"')],
  ['a package without a facade', tides({ '__main__.py': '' })],
])('accepts %s', async (_, tree) => {
  expect(await tester.findings(tree)).toEqual([]);
});
