import fs from 'node:fs';
import { join } from 'node:path';
import { lint } from '@agentlint/api';
import { withTree, writeTree } from '@agentlint/testing';
import { expect, test } from 'vitest';
import { note, notesFolder } from './shared';

const STATE = 'kb/.agentlint/review-queue.json';
const [queued, active] = [note('Text.', { status: 'needs-review' }), note('Text.')];
const tree = notesFolder({ 'a.md': queued, 'b.md': active });

async function run(cwd: string, today: string, writeState = false) {
  const { findings, written } = await lint({ cwd, today, writeState, select: ['notes/review-queue'] });
  return [findings[0]?.message, ...(written ?? [])];
}

test('movement is measured from the last change of membership, and only a request writes it', () =>
  withTree(tree, async (root) => {
    await lint({ cwd: root, fix: 'safe' });
    expect(fs.existsSync(join(root, STATE))).toBe(false);
    expect(await run(root, '2026-12-01')).toEqual([expect.stringContaining('no earlier state')]);
    expect(await run(root, '2026-12-01', true)).toEqual([expect.stringContaining('unchanged since 2026-12-01'), STATE]);
    expect(await run(root, '2026-12-02', true)).toEqual([
      'review queue unchanged since 2026-12-01 (1 awaiting review)',
    ]);

    writeTree(root, notesFolder({ 'a.md': active, 'b.md': queued, 'c.md': queued }));
    const moved = 'review queue since 2026-12-01: +2 entered, -1 drained (2 awaiting review)';
    expect(await run(root, '2026-12-03')).toEqual([moved]);
    expect(await run(root, '2026-12-04', true)).toEqual([moved, STATE]);
    expect(JSON.parse(fs.readFileSync(join(root, STATE), 'utf8'))).toEqual({
      version: 1,
      tool: 'agentlint',
      since: '2026-12-04',
      queue: ['b.md', 'c.md'],
    });
  }));

test.each(['{"since"', '{"version": 2}', '{"version": 1, "tool": "agentlint", "since": "2026-12-01", "queue": [1]}'])(
  'the state %s is refused and kept',
  (text) =>
    withTree({ files: { ...tree.files, [STATE]: text } }, async (root) => {
      const { failures } = await lint({ cwd: root, writeState: true });
      expect(failures).toEqual([{ file: STATE, message: expect.stringContaining('To start afresh, delete it') }]);
      expect(fs.readFileSync(join(root, STATE), 'utf8')).toBe(text);
    }),
);

test('state that git ignores is neither read nor overwritten', () =>
  withTree({ files: { ...tree.files, [STATE]: 'damaged', '.gitignore': '.agentlint\n' } }, async (root) => {
    expect(await run(root, '2026-12-01', true)).toEqual([expect.stringContaining('is ignored')]);
  }));
