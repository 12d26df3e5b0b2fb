import { expect, test } from 'vitest';
import * as claude from './claude/permissions/matching';
import * as codex from './codex/permissions/matching';
import * as cursor from './cursor/permissions';
import * as gemini from './gemini/permissions/matching';
import * as opencode from './opencode/permissions/matching';

test.each([
  ['npm run *', 'npm run', true],
  ['npm run *', 'npm runx', false],
  ['git commit:*', 'git  commit -m x', true],
  ['git commit:*', 'git commit-tree', false],
  ['make*', 'makeinfo x', true],
  ['touch a', 'touch a b', false],
  ['touch * a *', 'touch x a', false],
  ['touch * a:*', 'touch x a y', false],
  ['git tag:* -d', 'git tag x -d', false],
  ['touch ?', 'touch a', false],
  ['ls \\*', 'ls a', false],
  ['ls \\*', 'ls *', true],
])('Claude Code: Bash(%s) and %j: %s', (specifier, command, matches) => {
  expect(claude.matchesCommand(specifier, command)).toBe(matches);
});

test.each([
  ['./.env', 'api/.env', 'deny', true],
  ['/secrets/**', 'api/secrets/k', 'deny', false],
  ['src/**', 'api/src/a', 'deny', true],
  ['src/**', 'api/src/a', 'allow', false],
  ['Src/*', 'src/deep/a', 'deny', true],
  ['*.{pem,key}', 'k.pem', 'deny', false],
  ['~/.ssh/**', '~/.ssh/id', 'deny', true],
  ['//etc/**', 'etc/passwd', 'deny', false],
  ['**', '../a', 'deny', false],
])('Claude Code: Read(%s) and %j in %s: %s', (specifier, path, list, matches) => {
  expect(claude.matchesPath(specifier, path, list)).toBe(matches);
});

test.each([
  ['git push origin', true],
  ['/usr/bin/git pull', true],
  ['./git push', false],
  ['git', false],
  ['git -C . push', false],
])('Codex: %j: %s', (command, matches) => {
  expect(codex.matchesPrefix([['git'], ['push', 'pull']], command.split(' '))).toBe(matches);
});

test.each([
  ['git *', 'git', true],
  ['touch ?', 'touch ab', false],
  ['*.env', 'api/.env', true],
  ['**/.env', '.env', false],
  ['src', 'src/a', false],
])('OpenCode: %j and %j: %s', (pattern, text, matches) => {
  expect(opencode.matches(pattern, text)).toBe(matches);
});

test('a prefix of Gemini CLI ends with a word', () => {
  expect(['git', 'git log', 'gitk'].map((command) => gemini.matchesPrefix('git', command))).toEqual([
    true,
    true,
    false,
  ]);
});

test("Cursor's patterns name a program, then its arguments", () => {
  const matching = ['git', 'git:push*', 'git:pull*', 'gi'].filter((one) =>
    cursor.matchesCommand(one, ['git', 'push', 'a']),
  );
  expect(matching).toEqual(['git', 'git:push*']);
  expect(['src/a/b.ts', 'b.ts'].map((path) => cursor.matchesPath('src/**/*.ts', path))).toEqual([true, false]);
});
