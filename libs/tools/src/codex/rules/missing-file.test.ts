import { testerFor } from '@agentlint/testing';
import { expect, it } from 'vitest';
import rule from './missing-file';

const tester = testerFor(rule);
const naming = (path, more = {}) => ({
  files: { '.codex/config.toml': `model_instructions_file = "${path}"\n`, ...more },
});

it('gives the path from .codex/', async () => {
  expect(await tester.findings(naming('base.md', { 'base.md': 'Be brief.\n' }))).toMatchObject([
    { help: "Did you mean '../base.md'?" },
  ]);
});

it('reports a file without text', async () => {
  expect(await tester.messages(naming('base.md', { '.codex/base.md': '\n' }))).toEqual([
    expect.stringContaining('is empty'),
  ]);
});

it.each(['~/base.md', '/etc/base.md', '../../base.md', '../dist/base.md'])('does not judge %s', async (path) => {
  expect(await tester.messages(naming(path, { '.gitignore': 'dist\n' }))).toEqual([]);
});
