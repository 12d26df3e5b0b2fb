import { testerFor } from '@agentlint/testing';
import { expect, it } from 'vitest';
import rule from './shadowed-servers';

const tester = testerFor(rule);
const own = { '.github/mcp.json': { mcpServers: { docs: { command: 'a' }, tickets: { command: 'b' } } } };

it('reports the servers that .mcp.json lacks', async () => {
  expect(await tester.marked({ files: own })).toEqual([]);
  expect(await tester.marked({ files: { ...own, '.mcp.json': { mcpServers: { docs: { command: 'a' } } } } })).toEqual([
    '"tickets"',
  ]);
});
