import fs from 'node:fs';
import { join } from 'node:path';
import { afterEach, expect, it, vi } from 'vitest';
import { targetsOf } from './targets';
import { withTree } from '../testing/temporary-tree';

const TREE = { files: { 'Web/CLAUDE.md': '', 'Web/AGENTS.md': '', 'a\\b.md': '' } };
const { platform } = process;
const selected = (root, ...paths) => targetsOf(root, paths).flatMap(({ folders, files }) => [...folders, ...files]);

afterEach(() => {
  vi.restoreAllMocks();
  Object.defineProperty(process, 'platform', { value: platform });
});

it('takes backslashes for slashes, unless a file is named so', () =>
  withTree(TREE, (root) => {
    expect(selected(root, '.\\Web\\', 'Web\\CLAUDE.md', 'a\\b.md')).toEqual(['Web', 'Web/CLAUDE.md', 'a\\b.md']);
  }));

it('takes backslashes in a glob on Windows', () =>
  withTree(TREE, (root) => {
    Object.defineProperty(process, 'platform', { value: 'win32' });
    expect(selected(root, 'Web\\*.md')).toEqual(['Web/AGENTS.md', 'Web/CLAUDE.md']);
  }));

it('gives a path its true letter case where the disk takes any, and refuses it elsewhere', () =>
  withTree(TREE, (root) => {
    const { lstatSync } = fs;
    if (!fs.existsSync(join(root, 'web'))) expect(() => selected(root, 'web/claude.md')).toThrow('does not exist');
    vi.spyOn(fs, 'lstatSync').mockImplementation((path) => lstatSync(path.replace('web/claude', 'Web/CLAUDE')));
    expect(selected(root, 'web/claude.md')).toEqual(['Web/CLAUDE.md']);
  }));
