import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import { withTree } from '@agentlint/testing';
import { expect, inject, it } from 'vitest';
import { brokenLinks, readManual } from './pages';

it('packs every file that the README and the manual link to', () =>
  withTree({}, (cwd) => {
    execFileSync('tar', ['-xzf', inject('tarball')], { cwd });
    const unpacked = join(cwd, 'package');
    expect(readManual(unpacked).map(({ file }) => file)).toContain('README.md');
    expect(brokenLinks(unpacked)).toEqual([]);
  }));
