import { testerFor } from '@agentlint/testing';
import { expect, it } from 'vitest';
import rule from './incomplete-language-server';

const tester = testerFor(rule);

it("asks for extensions only of a team's own server, and for nothing of one that is off", async () => {
  const lsp = { shop: { command: ['a'] }, rust: { command: ['a'] }, vue: { env: {} }, old: { disabled: true } };
  expect(await tester.findings({ files: { 'opencode.json': { lsp } } })).toMatchObject([
    { severity: 'warning', message: expect.stringContaining("'shop'") },
    { severity: 'error', message: expect.stringContaining("'vue'") },
  ]);
});
