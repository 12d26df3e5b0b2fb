import { testerFor } from '@agentlint/testing';
import { expect, it } from 'vitest';
import { plugin } from '@agentlint/harness/plugins/examples';
import rule from './redundant-hooks-path';

const tester = testerFor(rule);

it('notes the default file and no other', async () => {
  expect(await tester.marked(plugin({ hooks: ['./hooks/more.json', './hooks/hooks.json'] }))).toEqual([
    '"./hooks/hooks.json"',
  ]);
});
