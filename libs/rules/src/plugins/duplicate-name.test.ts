import { testerFor } from '@agentlint/testing';
import { expect, it } from 'vitest';
import rule from './duplicate-name';
import { marketplace } from '@agentlint/harness/plugins/examples';

const tester = testerFor(rule);

it('reports the later of two entries', async () => {
  const plugins = ['a', 'b', 'a'].map((name) => ({ name, source: '.' }));
  expect(await tester.marked(marketplace({ name: 'b', plugins }))).toEqual(['"a"']);
});
