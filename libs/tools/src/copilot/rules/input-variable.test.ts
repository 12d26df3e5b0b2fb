import { LOCAL } from '@agentlint/harness/mcp/examples';
import { testerFor } from '@agentlint/testing';
import { expect, test } from 'vitest';
import rule from './input-variable';

const tester = testerFor(rule);
const asking = (id) => ({
  files: { '.vscode/mcp.json': { inputs: [{ id: 'token' }], servers: { a: { ...LOCAL, args: [`\${input:${id}}`] } } } },
});

test.each([['an undeclared input', asking('tokn'), '${input:tokn}']])('reports %s', async (_, tree, marked) => {
  expect(await tester.marked(tree)).toEqual([marked]);
});

test('is an info for a declared input', async () => {
  expect(await tester.findings(asking('token'))).toMatchObject([{ severity: 'info' }]);
  expect(await tester.findings(asking('tokn'))).toMatchObject([{ severity: 'warning' }]);
});
