import { testerFor } from '@agentlint/testing';
import { expect, it } from 'vitest';
import rule from './invalid-toml';

const tester = testerFor(rule);

it('reports a bare string and a key that is set twice', async () => {
  const files = { '.codex/config.toml': 'model = "a"\nmodel = "b"\n', '.gemini/commands/go.toml': '\n\nprompt = go\n' };
  expect(await tester.findings({ files })).toMatchObject([{ line: 2 }, { line: 3 }]);
});

it('accepts backslashes in a literal string', async () => {
  expect(await tester.findings({ files: { '.gemini/commands/go.toml': "prompt = '''\nFind \\d+\n'''\n" } })).toEqual(
    [],
  );
});

it.each([
  ['model\u00A0= "a"\n', 'no-break space'],
  ['model = "a"\rweb_search = "live"\r', 'carriage return'],
  ['model = a\r\nweb_search = "live"\r\n', 'need quotes'],
])('names the cause in %j', async (text, cause) => {
  const [{ help }] = await testerFor(rule).findings({ files: { '.codex/config.toml': text } });
  expect(help).toContain(cause);
});
