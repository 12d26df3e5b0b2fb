import fs from 'node:fs';
import { WORD_RULE_FILES, wordRule } from '@agentlint/testing/command';
import { describe, expect, it, vi } from 'vitest';
import { lint } from '../lint/lint';
import { withTree, writeTree } from '../testing/temporary-tree';
import { watch } from './watch';

const guide = (text) => `# Harbor\n\n${text}\n`;
const FILES = {
  ...WORD_RULE_FILES,
  'AGENTS.md': guide('A TODO.'),
  'api/AGENTS.md': guide('Cents.'),
  'web/AGENTS.md': guide('A TODO.'),
};

/** `after(change)` makes a change that alters the report, and waits until the watch agrees with a fresh run. */
function watching(tree, use, options = {}) {
  return withTree({ ...tree, files: { ...FILES, ...tree.files } }, async (root) => {
    const updates = [];
    const stop = new AbortController();
    const ended = watch({ cwd: root, ...options, signal: stop.signal, onUpdate: (update) => updates.push(update) });
    const after = async (change) => {
      const before = updates.at(-1)?.report;
      if (typeof change === 'function') change();
      else writeTree(root, { files: change });
      const fresh = await lint({ cwd: root, ...options });
      expect(fresh).not.toEqual(before);
      await vi.waitFor(() => expect(updates.at(-1)?.report).toEqual(fresh), { timeout: 20_000 });
      return updates.at(-1);
    };
    try {
      await after({});
      await use({ root, after, updates });
    } finally {
      stop.abort();
      await ended;
    }
  });
}

describe('watch', () => {
  it('follows a policy as a project gets its tag and then its file', () =>
    watching(
      {
        files: {
          'agentlint.json': { policy: [{ tags: ['app'], require: ['README.md'] }] },
          'web/project.json': { tags: ['app'] },
        },
      },
      async ({ after }) => {
        await after({ 'cart/project.json': { tags: ['app'] } });
        expect(await after({ 'cart/README.md': '' })).toMatchObject({ relinted: ['cart/project.json'] });
      },
    ));

  it('relints the edited file alone, and says nothing of other changes', () =>
    watching({}, async ({ root, after, updates }) => {
      writeTree(root, { files: { 'api/main.ts': '' } });
      expect(await after({ 'api/AGENTS.md': guide('A FIXME.') })).toMatchObject({
        changed: ['api/AGENTS.md'],
        relinted: ['api/AGENTS.md'],
      });
      expect(updates).toHaveLength(2);
    }));

  it('follows folders that come, move, go and come back', () =>
    watching({}, async ({ root, after }) => {
      await after({ 'new/deep/AGENTS.md': guide('A TODO.') });
      await after(() => fs.renameSync(`${root}/new`, `${root}/moved`));
      await after({ 'moved/deep/AGENTS.md': guide('A FIXME.') });
      await after(() => {
        fs.rmSync(`${root}/moved`, { recursive: true });
        writeTree(root, { files: { 'moved/deep/AGENTS.md': guide('Cents.') } });
      });
      await after({ 'moved/deep/AGENTS.md': guide('A DROP.') });
      await after(() => fs.rmSync(`${root}/moved`, { recursive: true }));
    }));

  it('follows configs, and recovers from a broken one', () =>
    watching({}, async ({ root, after }) => {
      expect((await after({ 'web/agentlint.json': { rules: { house: 'error' } } })).relinted).toEqual([
        'web/AGENTS.md',
      ]);
      await after({ 'web/agentlint.json': '{' });
      await after({ 'base.json': { rules: { house: 'info' } }, 'web/agentlint.json': { extends: '../base.json' } });
      await after({ 'base.json': { rules: { house: 'off' } } });
      await after(() => fs.rmSync(`${root}/web/agentlint.json`));
    }));

  it('follows ignore files, the baseline and a custom rule', () =>
    watching({}, async ({ root, after }) => {
      await after({ '.gitignore': 'web/\n' });
      await after({ '.gitignore': '', '.agentlintignore': 'api/\n' });
      await after({ 'web/AGENTS.md': guide('Cents.') });
      await after({ 'house.cjs': `module.exports = { rules: [${wordRule('Cents')}] };` });
      await after({ '.agentlint/baseline.json': '{' });
      await after(() => fs.rmSync(`${root}/.agentlint`, { recursive: true }));
    }));

  it('follows an import and an executable bit', () => {
    const settings = {
      hooks: { Stop: [{ hooks: [{ type: 'command', command: '"$CLAUDE_PROJECT_DIR"/bin/stop.sh' }] }] },
    };
    const files = {
      'CLAUDE.md': guide('@docs/money.md'),
      'docs/time.md': guide('UTC.'),
      '.claude/settings.json': settings,
      'bin/stop.sh': '#!/bin/sh\n',
    };
    return watching({ files }, async ({ root, after }) => {
      expect((await after(() => fs.chmodSync(`${root}/bin/stop.sh`, 0o755))).relinted).toEqual([
        '.claude/settings.json',
      ]);
      await after({ 'docs/monet.md': guide('Nearly the name.') });
      await after(() => fs.renameSync(`${root}/docs/monet.md`, `${root}/docs/money.md`));
    });
  });

  it('follows a link to its target', () =>
    watching(
      { files: { 'shared/guide.txt': guide('Cents.') }, symlinks: { 'app/AGENTS.md': '../shared/guide.txt' } },
      async ({ root, after }) => {
        await after({ 'shared/guide.txt': guide('A TODO.') });
        await after(() => fs.rmSync(`${root}/shared/guide.txt`));
        await after({ 'shared/guide.txt': guide('Cents.') });
      },
    ));

  it('follows a config that git ignores', () =>
    watching(
      { files: { '.gitignore': 'local/\n', 'local/lint.json': { plugins: ['../house.cjs'] } } },
      ({ after }) => after({ 'local/lint.json': {} }),
      { config: 'local/lint.json' },
    ));

  it('watches no ignored folder', async () => {
    const watched = vi.spyOn(fs, 'watch');
    await watching({ files: { '.gitignore': 'dist/\n', 'dist/a/b': '', 'node_modules/a/b': '' } }, ({ root }) => {
      expect(watched.mock.calls.map(([path]) => path.slice(root.length)).sort()).toEqual(['', '/api', '/web']);
    }).finally(() => watched.mockRestore());
  });

  it('lints a file for as long as it is imported', () =>
    watching({}, async ({ after }) => {
      const isLinted = ({ report }) => report.files.some(({ file }) => file === 'docs/style.md');
      expect(isLinted(await after({ 'docs/style.md': '# Style\n', 'lib/CLAUDE.md': '# Lib\n' }))).toBe(false);
      expect(isLinted(await after({ 'lib/CLAUDE.md': '# Lib\n\n@../docs/style.md\n' }))).toBe(true);
      await after({ 'docs/style.md': 'See [the rest](gone.md).\n' });
      expect(isLinted(await after({ 'lib/CLAUDE.md': '# Lib\n' }))).toBe(false);
    }));

  it('refuses a mistake in the options', () =>
    withTree({}, async (cwd) => {
      await expect(watch({ cwd, select: ['no/such'], onUpdate() {} })).rejects.toThrow('unknown rule');
    }));
});
