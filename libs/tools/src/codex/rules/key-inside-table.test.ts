import { testerFor } from '@agentlint/testing';
import { expect, it } from 'vitest';
import rule from './key-inside-table';

const tester = testerFor(rule);
const codex = (text) => ({ files: { '.codex/config.toml': text } });

it('reports a setting that follows a table', async () => {
  expect(await tester.marked(codex('[tui]\nanimations = true\n\nmodel = "a"\n'))).toEqual(['model']);
});

it('accepts a feature of the same name as a setting, and a model in a table that takes one', async () => {
  expect(await tester.findings(codex('[features]\npersonality = true\n[agents.review]\nmodel = "a"\n'))).toEqual([]);
});
