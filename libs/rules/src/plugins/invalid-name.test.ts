import { testerFor } from '@agentlint/testing';
import { expect, it } from 'vitest';
import { listing, plugin } from '@agentlint/harness/plugins/examples';
import rule from './invalid-name';

const tester = testerFor(rule);

it.each(['Release Kit', '@team/kit', 'team:kit', ''])('refuses %j', async (name) => {
  expect(await tester.findings(plugin({ name }))).toMatchObject([{ severity: 'error' }]);
  expect(await tester.marked(listing({ name }))).toEqual([JSON.stringify(name)]);
});

it('only warns of a name that is not kebab-case', async () => {
  expect(await tester.findings(plugin({ name: 'release_kit' }))).toMatchObject([{ severity: 'warning' }]);
  expect(await tester.findings(plugin({ name: 'ReleaseKit' }))).toMatchObject([{ severity: 'info' }]);
  expect(await tester.findings(plugin({ name: '3d-kit2' }))).toEqual([]);
});
