import { expect, it } from 'vitest';
import { testerFor } from '@agentlint/testing';
import { FACADE, tides } from './example';
import rule from './interface-imports-internals';

const tester = testerFor(rule);
const server = (text) => tides({ 'api.py': FACADE, 'mcp_server.py': text });

it.each([
  ['a function beside a class', server('from .export import Format, dump'), ['.export']],
  ['a whole module', server('import tides.export'), ['tides.export']],
  [
    'a configured interface',
    tides(
      { 'api.py': FACADE, 'web/app.py': 'from ..a import b', 'mcp_server.py': 'from .c import d' },
      'interface_files = ["web/app.py"]',
    ),
    ['..a'],
  ],
])('marks %s', async (_, tree, marked) => {
  expect(await tester.marked(tree)).toEqual(marked);
});

it.each([
  [
    'the root, the facade and other interfaces',
    server('from tides import a\nfrom .api import b\nfrom .middleware import c'),
  ],
  [
    'types and constants',
    server('from .a import Format, LIMIT\nfrom .tool_schemas import b\nif TYPE_CHECKING:\n  from .c import d'),
  ],
  ['a package without a facade', tides({ 'mcp_server.py': 'from .a import b' })],
])('accepts %s', async (_, tree) => {
  expect(await tester.findings(tree)).toEqual([]);
});
