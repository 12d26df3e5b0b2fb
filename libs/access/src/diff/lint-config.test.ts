import { expect, it } from 'vitest';
import { weakenings } from './lint-config';

const layers = (values) => [{ file: 'agentlint.json', folder: '', values }];
const policy = (...entries) => ({ policy: entries });
const suppress = (...entries) => ({
  suppress: entries.map((entry) => ({ file: '.mcp.json', rule: 'mcp/a', ...entry })),
});

// prettier-ignore
it.each([
  ['entries that are split', policy({ tags: ['a', 'b'], deny: ['read x', 'read y'] }), policy({ tags: ['b', 'a'], deny: ['read y'] }, { tags: ['a', 'b'], deny: ['read x'], reason: 'Keys.' }), []],
  ['a new demand', {}, policy({ require: ['AGENTS.md'] }), []],
  ['a lost call', policy({ deny: ['read x', 'read y'] }), policy({ deny: ['read y'] }), ["drops the policy 'deny: read x'"]],
  ['a lost tag', policy({ tags: ['a', 'b'], pinned: true }), policy({ tags: ['a'], pinned: true }), ["drops the policy 'pinned' for 'b'"]],
  ['a demand that is switched off', policy({ pinned: true }), policy({ pinned: false }), ["drops the policy 'pinned'"]],
  ['a folder that is taken out', policy({ folders: ['apps/*'], pinned: true }), policy({ folders: ['apps/*', '!apps/a'], pinned: true }), ["exempts 'apps/a' from the policy 'pinned'"]],
  ['a folder that is put back', policy({ folders: ['apps/*', '!apps/a'], pinned: true }), policy({ folders: ['apps/*'], pinned: true }), []],
  ['fewer tools', policy({ deny: ['read x'] }), policy({ deny: ['read x'], platforms: ['pi'] }), ["holds fewer tools to the policy 'deny: read x'"]],
  ['more approved servers', policy({ servers: ['a'] }), policy({ servers: ['a', '*'] }), ["adds '*' to the policy 'servers'"]],
  ['fewer approved servers', policy({ servers: ['a', 'b'] }), policy({ servers: ['a'] }), []],
  ['a lost list that approved nothing', policy({ hooks: [] }), policy({}), ["drops the policy 'hooks'"]],
  ['a lost lock', { locked: ['security', 'policy'] }, { locked: ['policy', 'mcp'] }, ["unlocks 'security'"]],
  ['a suppression', suppress({ at: '/a', reason: 'Old.' }), suppress({ at: '/a', reason: 'New.' }, { at: '/b' }), ["suppresses 'mcp/a' in '.mcp.json' at '/b'"]],
  ['a custom rule', { rules: { 'house/a': 'warning' } }, { rules: { 'house/a': 'off' } }, ["switches off 'house/a'"]],
  ['a pack that comes, and one that goes', { docs: true }, { notes: {} }, ["drops 'docs'"]],
  ['one tool more', { platforms: ['pi'] }, { platforms: ['pi', 'roo'] }, []],
  ['one tool less', { platforms: ['pi', 'roo'] }, { platforms: ['pi'] }, ["changes 'platforms'"]],
])('%s', (_, before, after, expected) => {
  const found = weakenings(layers(before), layers(after), []);
  expect(found.map(({ summary }) => summary.replaceAll('\0', "'"))).toEqual(expected);
});
