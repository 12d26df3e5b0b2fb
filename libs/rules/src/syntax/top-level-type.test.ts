import { testerFor } from '@agentlint/testing';
import { expect, it } from 'vitest';
import rule from './top-level-type';

const tester = testerFor(rule);

it('reports a list or a scalar', async () => {
  expect(await tester.marked({ files: { '.claude/settings.json': '[{}]', '.mcp.json': 'null' } })).toEqual([
    '[',
    'null',
  ]);
});

it('is silent on an object and on a file that does not parse', async () => {
  expect(await tester.findings({ files: { '.claude/settings.json': '{}', '.mcp.json': '[' } })).toEqual([]);
});
