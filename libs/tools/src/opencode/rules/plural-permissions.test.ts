import { testerFor } from '@agentlint/testing';
import { expect, it } from 'vitest';
import rule from './plural-permissions';

const tester = testerFor(rule);
const config = (content) => ({ files: { 'opencode.json': content } });

it('reports the key at the top and in an agent', async () => {
  expect(await tester.marked(config({ permissions: {}, agent: { review: { permissions: [] } } }))).toEqual([
    '"permissions"',
    '"permissions"',
  ]);
});

it('accepts an agent of that name', async () => {
  expect(await tester.findings(config({ permission: 'ask', agent: { permissions: {} } }))).toEqual([]);
});

it('renames it only where it restricts', async () => {
  expect(await tester.fixed(config('{ "permissions": { "edit": "deny" } }'), { aggressive: true })).toEqual(
    config('{ "permission": { "edit": "deny" } }').files,
  );
  expect(await tester.fixed(config({ permissions: { bash: 'allow' } }), { aggressive: true })).toEqual({});
});
