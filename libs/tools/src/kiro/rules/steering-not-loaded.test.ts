import { testerFor } from '@agentlint/testing';
import { expect, it } from 'vitest';
import rule from './steering-not-loaded';

const tester = testerFor(rule);
const files = { '.kiro/agents/a.json': { resources: ['file://README.md'] } };
it('speaks only where there is steering to miss', async () => {
  expect(await tester.marked({ files: { ...files, '.kiro/steering/a.md': 'A.\n' } })).toEqual(['"resources"']);
  expect(await tester.marked({ files })).toEqual([]);
});
