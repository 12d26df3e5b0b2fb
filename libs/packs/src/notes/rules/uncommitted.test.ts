import { execFileSync } from 'node:child_process';
import fs from 'node:fs';
import { join } from 'node:path';
import { lint, openSession } from '@agentlint/api';
import { withTree, writeTree } from '@agentlint/testing';
import { expect, test } from 'vitest';
import { note, notesFolder } from './shared';

const config = { checks: { git: true } };
const select = ['notes/uncommitted'];

test('the command reports changed, new and deleted notes; a session that may be cached does not', () =>
  withTree(
    notesFolder({ 'kept.md': note('A.'), 'changed.md': note('B.'), 'gone.md': note('C.') }, config),
    async (root) => {
      const git = (...args: string[]) =>
        execFileSync('git', ['-c', 'user.name=test', '-c', 'user.email=test@example.com', ...args], {
          cwd: root,
          stdio: 'pipe',
        });
      git('init', '-q');
      git('add', '-A');
      git('commit', '-qm', 'notes');
      expect((await lint({ cwd: root, select })).findings).toEqual([]);

      writeTree(root, { files: { 'kb/changed.md': note('Other.'), 'kb/new.md': note('D.'), 'outside.md': '# E\n' } });
      fs.rmSync(join(root, 'kb/gone.md'));
      expect((await lint({ cwd: root, select })).findings.map(({ file, message }) => `${file}: ${message}`)).toEqual([
        "kb/agentlint.json: the deletion of 'gone.md' is uncommitted",
        'kb/changed.md: this note has uncommitted changes',
        'kb/new.md: this note has uncommitted changes',
      ]);
      const session = openSession({ root, select });
      expect((await session.checkHere(session.discover().subjects)).flatMap((result) => result.diagnostics)).toEqual(
        [],
      );

      writeTree(root, notesFolder({}));
      expect((await lint({ cwd: root, select })).findings).toEqual([]);
    },
  ));
