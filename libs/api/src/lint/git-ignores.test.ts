import fs from 'node:fs';
import { join } from 'node:path';
import { withRepository } from '@agentlint/testing/repository';
import { describe, expect, it, vi } from 'vitest';
import { formatFiles } from '../format/format';
import { lint } from './lint';
import { listFiles } from './list-files';
import { writeTree } from '../testing/temporary-tree';

const PAGE = '# Harbor\n\nStore money as integer cents.\n';
const pages = (...paths) => Object.fromEntries(paths.map((path) => [path, PAGE]));
const linted = async (cwd) => (await lint({ cwd })).files.map(({ file }) => file);
const reasons = async (cwd) =>
  Object.fromEntries((await listFiles({ cwd })).skipped.map((one) => [one.file, one.reason]));
const problems = async (cwd) =>
  (await lint({ cwd })).findings.filter(({ severity }) => severity !== 'info').map(({ rule }) => rule);

describe('a tracked file', () => {
  const ignored = pages('GEMINI.md', 'out/a/AGENTS.md', 'out/a/GEMINI.md', 'out/b/AGENTS.md');

  it('is linted though .gitignore matches it or its folder, and its untracked neighbours are not', () =>
    withRepository(
      { files: { '.gitignore': 'out/\n/GEMINI.md\n', 'out/a/.gitignore': '!*\n', ...ignored } },
      async ({ root, git }) => {
        expect(await linted(root)).toEqual([]);
        git('add', '-f', 'GEMINI.md', 'out/a/AGENTS.md');
        expect(await linted(root)).toEqual(['GEMINI.md', 'out/a/AGENTS.md']);
        expect(Object.keys(await reasons(root))).toEqual(['out/a/GEMINI.md', 'out/b/AGENTS.md']);
        git('rm', '-q', '--cached', 'GEMINI.md');
        expect(await linted(root)).toEqual(['out/a/AGENTS.md']);
      },
    ));

  it('stays hidden by .nxignore', () =>
    withRepository(
      { files: { '.gitignore': 'out/\n', '.nxignore': 'out/\n', ...pages('out/AGENTS.md') } },
      async ({ root, git }) => {
        git('add', '-f', 'out');
        expect(await linted(root)).toEqual([]);
      },
    ));

  it('is followed by a reference', () => {
    const files = { '.gitignore': 'out/\n', 'CLAUDE.md': '# Harbor\n\n@out/a.md\n', 'out/a.md': '@../gone.md\n' };
    return withRepository({ files }, async ({ root, git }) => {
      expect(await problems(root)).toEqual([]);
      git('add', '-f', 'out');
      expect(await problems(root)).toEqual(['imports/missing']);
    });
  });

  it('is found behind a tracked link in an ignored folder', () => {
    const files = { '.gitignore': '.claude/\n', 'shared/a.md': '---\nname: a\ndescription: Reviews\n---\nReview.\n' };
    return withRepository({ files, symlinks: { '.claude/agents': '../shared' } }, async ({ root, git }) => {
      git('add', '-f', '.');
      expect(await linted(root)).toEqual(['.claude/agents/a.md']);
    });
  });

  it('is found from a git hook, whose variables speak of the top folder', () =>
    withRepository(
      { files: { '.gitignore': 'AGENTS.md', 'web/nx.json': {}, ...pages('web/AGENTS.md') } },
      async ({ root, git }) => {
        vi.stubEnv('GIT_INDEX_FILE', '.git/next-index');
        git('add', '-f', '.');
        vi.stubEnv('GIT_DIR', '.git');
        expect(await linted(join(root, 'web'))).toEqual(['AGENTS.md']);
      },
    ));
});

describe("git's other patterns", () => {
  const files = pages('a/AGENTS.md', 'b/AGENTS.md', 'c/AGENTS.md');

  it('come from the default global file, or the one that the config names', () =>
    withRepository({ files }, async ({ root, home, git }) => {
      writeTree(home, { files: { '.config/git/ignore': 'a/\n', mine: 'b/\r\n' } });
      expect(await reasons(root)).toEqual({ 'a/AGENTS.md': "ignored by git's global excludes" });
      git('config', '--global', 'core.excludesFile', '~/mine');
      expect(await linted(root)).toEqual(['a/AGENTS.md', 'c/AGENTS.md']);
    }));

  it('yield to a stronger file', () =>
    withRepository({ files: { ...files, '.gitignore': '!b/\n' } }, async ({ root, home, write }) => {
      writeTree(home, { files: { '.config/git/ignore': 'a/\nb/\nc/\n' } });
      write({ '.git/info/exclude': '!a/\nb/\n' });
      expect(await linted(root)).toEqual(['a/AGENTS.md', 'b/AGENTS.md']);
    }));

  it('reach a linked worktree', () =>
    withRepository({ files: pages('AGENTS.md') }, async ({ root, git, write, commit }) => {
      commit();
      git('worktree', 'add', '-q', '../linked');
      write({ '.git/info/exclude': '/a\nAGENTS.md\n!/b/*\n' });
      writeTree(join(root, '../linked'), { files });
      expect(await linted(join(root, '../linked'))).toEqual(['AGENTS.md', 'b/AGENTS.md']);
    }));

  it('include each .gitignore above the workspace, anchored where it lies', () =>
    withRepository({ files: { '.gitignore': '/x/web/a\n/c\n', 'x/.gitignore': 'web/b/\n' } }, async ({ root }) => {
      const cwd = join(root, 'x/web');
      writeTree(cwd, { files: { ...files, 'nx.json': {} } });
      expect(await reasons(cwd)).toEqual({
        'a/AGENTS.md': 'ignored by ../../.gitignore',
        'b/AGENTS.md': 'ignored by ../.gitignore',
      });
    }));

  it.each(['tmp/', 'tmp/copy/*', '*'])('do not hide a whole workspace that lies under %s', (pattern) =>
    withRepository({ files: { '.gitignore': pattern } }, async ({ root }) => {
      const cwd = join(root, 'tmp/copy');
      writeTree(cwd, { files: { ...files, 'nx.json': {}, '.gitignore': 'a/\n' } });
      expect(await linted(cwd)).toEqual(['b/AGENTS.md', 'c/AGENTS.md']);
    }),
  );
});

it.each(['vendor/c#', 'vendor/a;b [1]', 'vendor/é'])('does not judge a path in the submodule %s', (path) =>
  withRepository(
    { files: { 'CLAUDE.md': `# Harbor\n\nSee [it](${encodeURIComponent(path).replace('%2F', '/')}/x.md).\n` } },
    async ({ root, git }) => {
      expect(await problems(root)).toEqual(['drift/link-missing']);
      git('config', '-f', '.gitmodules', 'submodule.x.path', path);
      expect(await problems(root)).toEqual([]);
    },
  ),
);

it('works without git, and still reads its excludes', () =>
  withRepository(
    { files: { '.gitignore': 'a/\n', ...pages('a/AGENTS.md', 'b/AGENTS.md', 'c/AGENTS.md') } },
    async ({ root, home, write, commit }) => {
      commit();
      write({ '.git/info/exclude': 'd/\n', ...pages('d/AGENTS.md') });
      vi.stubEnv('PATH', home);
      expect((await lint({ cwd: root })).failures).toBeUndefined();
      expect(await linted(root)).toEqual(['b/AGENTS.md', 'c/AGENTS.md']);
    },
  ));

it('names a safe.directory refusal once, reports nothing false and writes nothing', () => {
  const settings = '{ "modle": "opus" }\n';
  const files = { 'CLAUDE.md': '# Harbor\n\n@docs/a.md\n', 'docs/a.md': PAGE, '.claude/settings.json': settings };
  return withRepository({ files }, async ({ root, git, commit }) => {
    commit();
    git('sparse-checkout', 'set', '.claude');
    vi.stubEnv('GIT_TEST_ASSUME_DIFFERENT_OWNER', '1');
    const { failures } = await lint({ cwd: root, fix: 'aggressive' });
    expect(failures).toEqual([{ message: expect.stringContaining('safe.directory') }]);
    expect((await formatFiles({ cwd: root })).failures).toEqual(failures);
    expect(await problems(root)).toEqual(['settings/unknown-key']);
    expect(fs.readFileSync(join(root, '.claude/settings.json'), 'utf8')).toBe(settings);

    git('config', '--global', 'safe.directory', root);
    expect((await lint({ cwd: root })).failures).toBeUndefined();
  });
});

it('says so when the index cannot be read', () =>
  withRepository({ files: { '.gitignore': 'a/\n', ...pages('a/AGENTS.md') } }, async ({ root, write }) => {
    write({ '.git/index': 'damaged' });
    expect((await lint({ cwd: root })).failures).toEqual([{ message: expect.stringContaining('git cannot read') }]);
  }));
