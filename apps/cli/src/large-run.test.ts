import { join } from 'node:path';
import { withTree } from '@agentlint/api';
import { expect, it } from 'vitest';
import { holdsManyProjects, mayLintCurrentFolder } from './large-run';

it.each([
  ['', true],
  ['check .', true],
  ['--format json', true],
  ['--format json --workers=0', false],
  ['check packages/a', false],
  ['hook', false],
  ['--format json diff', false],
  ['--version', false],
])("takes 'agentlint %s' for a run on the whole folder: %s", (line, expected) => {
  expect(mayLintCurrentFolder(line.split(' ').filter(Boolean))).toBe(expected);
});

it.each([
  ['packages', 600, true],
  ['libs/shop', 600, true],
  ['packages', 300, false],
  ['node_modules', 600, false],
])('takes %s with %i folders for many projects: %s', (folder, count, expected) => {
  const files = Object.fromEntries(Array.from({ length: count }, (_, at) => [`${folder}/p${at}/a`, '']));
  return withTree({ files }, (root) => {
    expect(holdsManyProjects(root)).toBe(expected);
    expect(holdsManyProjects(join(root, 'missing'))).toBe(false);
  });
});
