import { testerFor } from '@agentlint/testing';
import { expect, it } from 'vitest';
import { listing } from '@agentlint/harness/plugins/examples';
import rule from './strict-conflict';

const tester = testerFor(rule);
const manifest = { 'release-kit/.claude-plugin/plugin.json': { name: 'release-kit' } };

it('reports the conflict at the value', async () => {
  expect(await tester.marked(listing({ strict: false, skills: '.' }, manifest))).toEqual(['false']);
});

it('needs all three of its causes', async () => {
  for (const tree of [
    listing({ strict: false, skills: '.' }),
    listing({ strict: false }, manifest),
    listing({ skills: '.' }, manifest),
  ])
    expect(await tester.findings(tree)).toEqual([]);
});
