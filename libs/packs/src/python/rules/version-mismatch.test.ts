import { expect, it } from 'vitest';
import { testerFor } from '@agentlint/testing';
import { tides } from './example';
import rule from './version-mismatch';

const tester = testerFor(rule);
const init = (text) => tides({ '__init__.py': text });

it.each([
  ['no version', init('__version__: str'), ['']],
  ['another version', init('__version__: str = "0.9"'), ['"0.9"']],
])('marks %s', async (_, tree, marked) => {
  expect(await tester.marked(tree)).toEqual(marked);
});

it.each([
  ['a computed one', init('__version__ = version("tides")')],
  ['an imported one', init('from ._version import version as __version__')],
  ['a fallback', init('try: __version__ = version()\nexcept E: __version__ = "0"')],
  ['one given on demand', init('def __getattr__(name):\n  if name == "__version__": return v()')],
  [
    'a dynamic project version',
    {
      files: {
        ...init('__version__ = "2"').files,
        'pyproject.toml': '[project]\nname = "tides"\ndynamic = ["version"]\n[tool.toolint]',
      },
    },
  ],
])('accepts %s', async (_, tree) => {
  expect(await tester.findings(tree)).toEqual([]);
});

it('leaves it to a person to say which version is right', async () => {
  expect(await tester.fixed(init('__version__ = "0.9"'), { aggressive: true })).toEqual({});
});
