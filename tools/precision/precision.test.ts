import { execFileSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { withTree } from '@agentlint/testing';
import { checkoutOf, clone } from './checkouts';
import { figuresByRule, tableOf, totalOf } from './figures';
import { judge } from './judging';
import { replay } from './replay';
import { readRound, roundNames, VERDICTS } from './rounds';

const found = (line, severity = 'warning', file = 'a.md') => ({ rule: 'x/y', severity, file, line, column: 1 });
const judged = (verdict, ...at) => ({ rule: 'x/y', verdict, reason: 'Why.', at });

it('counts findings by their verdicts, and a true one that became an info as lost', () => {
  const findings = [found(1), found(2), found(3), found(4, 'info'), found(5, 'error')];
  const judgements = [
    judged('worth-fixing', 'a.md:1:1', 'a.md:4:1'),
    judged('false', 'a.md:2:1', 'a.md:5:1', 'a.md:9:1'),
  ];
  const byRule = figuresByRule([replay(findings, judgements, String)]);
  expect(byRule).toEqual({
    'x/y': { errors: 1, falseErrors: 1, warnings: 3, worthFixing: 1, false: 1, unjudged: 1, lost: 1 },
  });
  expect(tableOf({ all: totalOf(byRule) })).toMatch(/\nall +1 +1 +3 +1 +0 +1 +1 +1 +33%$/);
});

it('keeps a true finding that is now reported under one of its two names', () => {
  const judgements = [judged('harmless', 'a.md:1:1'), judged('worth-fixing', 'link.md:1:1')];
  expect(replay([found(1)], judgements, () => 'a.md')).toMatchObject({
    findings: [{ verdict: 'worth-fixing' }],
    lost: [],
  });
});

it('adds verdicts by number, and refuses what it cannot place', () => {
  const repository = {};
  const unjudged = [1, 2, 3, 4].map((line) => ({ repository, finding: found(line) }));
  judge(unjudged, '1-2,4 false Why.\r\n\r\n');
  expect(repository).toEqual({ judgements: [judged('false', 'a.md:1:1', 'a.md:2:1', 'a.md:4:1')] });
  expect(() => judge(unjudged, '1,1 false Why.')).toThrow('no unjudged finding 1');
  expect(() => judge(unjudged, '1 fine Why.')).toThrow('Expected NUMBERS');
});

it('clones a repository at its commit, and refuses a checkout at another', () =>
  withTree({ files: { 'origin/a.md': 'one' } }, (root) => {
    const git = (...args) =>
      execFileSync('git', ['-c', 'user.name=a', '-c', 'user.email=a@example.com', ...args], {
        cwd: join(root, 'origin'),
        encoding: 'utf8',
      }).trim();
    for (const args of [['init'], ['add', '.'], ['commit', '-m', 'one']]) git(...args);
    const commit = git('rev-parse', 'HEAD');
    clone(join(root, 'origin'), commit, join(root, 'o+n'));
    expect(readFileSync(join(checkoutOf({ name: 'o/n', commit }, root, false), 'a.md'), 'utf8')).toBe('one');
    expect(existsSync(join(root, 'o+n.partial'))).toBe(false);
    expect(() => checkoutOf({ name: 'o/n', commit: 'abc' }, root, false)).toThrow('the verdicts are for abc');
    expect(() => checkoutOf({ name: 'o/other', commit }, root, false)).toThrow('--clone');
  }));

it('has each repository in one round, at a full commit, with known verdicts', () => {
  const repositories = roundNames().flatMap((name) => readRound(name).repositories);
  expect(new Set(repositories.map(({ name }) => name)).size).toBe(repositories.length);
  for (const { commit, judgements = [] } of repositories) {
    expect(commit).toMatch(/^[\da-f]{40}$/);
    for (const { verdict } of judgements) expect(VERDICTS).toContain(verdict);
  }
});
