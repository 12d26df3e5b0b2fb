import { withRepository } from '@agentlint/testing/repository';
import { expect, it, vi } from 'vitest';
import { openSession } from '../catalog';
import { writeTree } from '../testing/temporary-tree';
import { watch } from './watch';
import { FolderWatcher } from './folders';
import { absorb } from './loop';
import { KeptResults } from './results';

const PAGE = '# Harbor\n\nStore money as integer cents.\n';
const TREE = { files: { '.gitignore': 'out/\n', 'out/AGENTS.md': PAGE, 'a/AGENTS.md': PAGE, 'b/AGENTS.md': PAGE } };

it("follows git's answers", () =>
  withRepository(TREE, async ({ root, home, git, write }) => {
    const stop = new AbortController();
    let files;
    const onUpdate = ({ report }) => (files = report.files.map(({ file }) => file.split('/')[0]));
    const ended = watch({ cwd: root, signal: stop.signal, onUpdate });
    const becomes = (...folders) => vi.waitFor(() => expect(files).toEqual(folders), { timeout: 20_000 });
    try {
      await becomes('a', 'b');
      git('add', '-f', 'out');
      await becomes('a', 'b', 'out');
      write({ '.git/info/exclude': 'a/\n' });
      await becomes('b', 'out');
      writeTree(home, { files: { mine: 'b/\n' } });
      git('config', '--global', 'core.excludesFile', '~/mine');
      await becomes('out');
      git('rm', '-rq', '--cached', 'out');
      await becomes();
    } finally {
      stop.abort();
      await ended;
    }
  }));

it('keeps its results when the index is rewritten and no answer changes', () =>
  withRepository(TREE, async ({ root, git }) => {
    const watcher = new FolderWatcher(root);
    const kept = new KeptResults({ root, folders: [''], files: [], display: (path) => path });
    try {
      await kept.refresh(openSession({ root, record: true, observed: watcher.observed }), { workers: 0 });
      git('add', 'a');
      expect(absorb(await watcher.next(), kept, watcher)).toBe(false);
      expect(kept.results).toHaveLength(2);
    } finally {
      watcher.release();
    }
  }));
