import { testerFor } from '@agentlint/testing';
import { expect, it } from 'vitest';
import rule from './entry-hooks-path';
import { listing, plugin } from '@agentlint/harness/plugins/examples';

const tester = testerFor(rule);

it('reports a path in an entry, but not in a manifest', async () => {
  expect(await tester.marked(listing({ hooks: './checks.json' }))).toEqual(['"./checks.json"']);
  expect(await tester.findings({ ...plugin({ hooks: './checks.json' }), checksNothing: true })).toEqual([]);
  expect(await tester.findings(listing({ hooks: { Stop: [] } }))).toEqual([]);
});
