import { testerFor } from '@agentlint/testing';
import { expect, it } from 'vitest';
import rule from './encoding';

const tester = testerFor(rule);
const utf16 = (text) => Buffer.from(`\uFEFF${text}`, 'utf16le');

it('names UTF-16, as an error unless an editor may decode the file', async () => {
  const files = { '.cursorrules': utf16('Be brief.\n'), 'AGENTS.md': utf16('# Shop\n') };
  const message = expect.stringContaining('UTF-16');
  expect(await tester.findings({ files })).toMatchObject([
    { severity: 'warning', message },
    { severity: 'error', message },
  ]);
});

it('points at the first byte that is not UTF-8', async () => {
  const text = Buffer.concat([Buffer.from('# Café\n\n'), Buffer.from('Thé\n', 'latin1')]);
  expect(await tester.findings({ files: { 'AGENTS.md': text } })).toMatchObject([
    { line: 3, column: 3, severity: 'error' },
  ]);
});

it('accepts other scripts, a BOM and a PowerShell script in UTF-16', async () => {
  const files = { 'AGENTS.md': '\uFEFF# 店\n', '.claude/hooks/check.ps1': utf16('Write-Output 1\n') };
  expect(await tester.findings({ files })).toEqual([]);
});

it('saves instructions as UTF-8', async () => {
  expect(await tester.fixed({ files: { 'AGENTS.md': utf16('# Café\r\n') } })).toEqual({ 'AGENTS.md': '# Café\r\n' });
});
