import { execFileSync } from 'node:child_process';
import { MAX_FILE_BYTES } from '@agentlint/syntax';
import { withTree } from '@agentlint/testing';
import { expect, it } from 'vitest';
import { Blobs } from './blobs';
import { gitFoldersOf } from './folders';

it.each([
  ['small files', [1, 0, 300]],
  ['files that pass the limit only together', [MAX_FILE_BYTES, 5]],
  ['small files beside one past the limit', [3, 2 * MAX_FILE_BYTES, 4]],
])('reads %s', (_, sizes) =>
  withTree({ files: {} }, (cwd) => {
    execFileSync('git', ['init', '-q'], { cwd });
    const stored = (input) => execFileSync('git', ['hash-object', '-w', '--stdin'], { cwd, input }).toString().trim();
    const all = sizes.map((size) => ({ path: `${size}.md`, id: stored('x'.repeat(size)) }));
    const blobs = new Blobs(gitFoldersOf(cwd), all);
    blobs.load(all.map(({ id }) => id));
    const read = all.map((blob) => blobs.read(blob));
    expect(read.map(({ length }) => length)).toEqual(sizes.map((size) => Math.min(size, MAX_FILE_BYTES + 1)));
    expect(String(read[0].subarray(-1))).toBe('x');
  }),
);
