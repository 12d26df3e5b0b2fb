import { testerFor } from '@agentlint/testing';
import { expect, it } from 'vitest';
import rule from './deprecated';

const tester = testerFor(rule);

it('notes a deprecated key or value', async () => {
  const files = {
    '.claude/settings.json': { includeCoAuthoredBy: false },
    '.codex/config.toml': 'approval_policy = "on-failure"\n',
  };
  expect(await tester.marked({ files })).toEqual(['"includeCoAuthoredBy"', '"on-failure"']);
});

it('accepts other values of that key', async () => {
  expect(await tester.findings({ files: { '.codex/config.toml': 'approval_policy = "never"\n' } })).toEqual([]);
});
