import fs from 'node:fs';
import { expect, it } from 'vitest';
import { withHouseRules } from '@agentlint/testing';
import { Changes, lint, openSession, withTree } from '../index';

const select = ['house'];
const tree = (files, more) => ({ files: { ...withHouseRules(), ...files }, ...more });

it('changes only the bytes it must in a file with a byte order mark and CRLF', async () => {
  const saved = (text) => Buffer.from(`\uFEFF${text}\r\n`);
  await withTree(tree({ 'AGENTS.md': saved('a TODO, a TODO') }), async (cwd) => {
    expect(await lint({ cwd, select, fix: 'safe' })).toMatchObject({ findings: [], written: ['AGENTS.md'] });
    expect(fs.readFileSync(`${cwd}/AGENTS.md`)).toEqual(saved('a DONE, a DONE'));
  });
});

it('fixes a file that has two names through a hard link', async () => {
  await withTree(tree({ 'AGENTS.md': 'TODO' }), async (cwd) => {
    fs.linkSync(`${cwd}/AGENTS.md`, `${cwd}/CLAUDE.md`);
    const { failures, findings } = await lint({ cwd, select, fix: 'safe' });
    expect([failures, findings, fs.statSync(`${cwd}/CLAUDE.md`).nlink]).toEqual([undefined, [], 2]);
  });
});

it('writes through a link, once for two names, and keeps the link and the mode', async () => {
  const symlinks = { 'a/AGENTS.md': '../text', 'b/AGENTS.md': '../text' };
  await withTree(tree({ text: 'TODO' }, { symlinks, executable: ['text'] }), async (cwd) => {
    expect((await lint({ cwd, select, fix: 'safe' })).written).toEqual(['text']);
    expect(fs.readFileSync(`${cwd}/a/AGENTS.md`, 'utf8')).toBe('DONE');
    expect([fs.lstatSync(`${cwd}/a/AGENTS.md`).isSymbolicLink(), fs.statSync(`${cwd}/text`).mode & 0o777]).toEqual([
      true,
      0o755,
    ]);
  });
});

it('writes nothing outside the workspace, even for an ignored link that is named', async () => {
  await withTree({ files: { text: 'TODO' } }, (outside) =>
    withTree(tree({ '.gitignore': 'AGENTS.md' }, { symlinks: { 'AGENTS.md': `${outside}/text` } }), async (cwd) => {
      expect((await lint({ cwd, select, fix: 'safe', paths: ['AGENTS.md'] })).findings).toHaveLength(1);
      expect(fs.readFileSync(`${outside}/text`, 'utf8')).toBe('TODO');
    }),
  );
});

it('prints a diff and writes nothing in a dry run', async () => {
  await withTree(tree({ 'AGENTS.md': 'TODO\n' }), async (cwd) => {
    const { diff, findings } = await lint({ cwd, select, fix: 'safe', dryRun: true });
    expect(diff).toBe(
      'diff --git a/AGENTS.md b/AGENTS.md\n--- a/AGENTS.md\n+++ b/AGENTS.md\n@@ -1,1 +1,1 @@\n-TODO\n+DONE\n',
    );
    expect([findings.length, fs.readFileSync(`${cwd}/AGENTS.md`, 'utf8')]).toEqual([1, 'TODO\n']);
  });
});

it.each(['applied', 'written'])('leaves a file alone that changed before the fix was %s', async (moment) => {
  await withTree(tree({ 'AGENTS.md': 'TODO\n' }), async (root) => {
    const session = openSession({ root, select });
    const [{ diagnostics }] = await session.check(session.discover().subjects);
    const changes = new Changes(root);
    const edit = () => fs.writeFileSync(`${root}/AGENTS.md`, 'Edited TODO\n');
    if (moment === 'applied') edit();
    changes.apply(diagnostics, false);
    edit();
    expect([changes.write(), fs.readFileSync(`${root}/AGENTS.md`, 'utf8')]).toEqual([[], 'Edited TODO\n']);
    expect(changes.failures).toEqual([{ file: 'AGENTS.md', message: expect.stringContaining('changed while') }]);
  });
});
