import { REMOTE, withServer } from '@agentlint/harness/mcp/examples';
import { testerFor } from '@agentlint/testing';
import { expect, test } from 'vitest';
import rule from './unknown-type';

const tester = testerFor(rule);

test.each([['another name', withServer({ ...REMOTE, type: 'remote' }), '"remote"']])(
  'reports %s',
  async (_, tree, marked) => {
    expect(await tester.marked(tree)).toEqual([marked]);
  },
);

test.each([['the alias', withServer({ ...REMOTE, type: 'streamable-http' })]])('accepts %s', async (_, tree) => {
  expect(await tester.messages(tree)).toEqual([]);
});

test('is an error where the tool is known to refuse it', async () => {
  expect(await tester.findings(withServer({ ...REMOTE, type: 'sse' }, '.pi/mcp.json'))).toMatchObject([
    { severity: 'error' },
  ]);
  expect(await tester.findings(withServer({ type: 'stdio', command: ['a'] }, 'opencode.json'))).toMatchObject([
    { severity: 'error' },
  ]);
});

test.each([['letter case', withServer({ ...REMOTE, type: 'HTTP' }), withServer(REMOTE)]])(
  'fixes %s',
  async (_, wrong, right) => {
    const fixed = Object.entries(await tester.fixed(wrong, { aggressive: true })).map(([path, text]) => [
      path,
      JSON.parse(text),
    ]);
    expect(Object.fromEntries(fixed)).toEqual(right.files);
  },
);
