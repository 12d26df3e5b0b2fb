import fs from 'node:fs';
import { join } from 'node:path';
import { withRepository } from '@agentlint/testing/repository';
import { describe, expect, it, onTestFinished } from 'vitest';
import { formatFiles } from '../format/format';
import { lint } from './lint';
import { recordBaseline } from './record-baseline';

const PAGE = '# Harbor\n\nStore money as integer cents.\n';
const GUARD = 'tools/guard.sh';
const SCRIPT = '#!/bin/sh\nexit 0\n';
const HOOKS = { hooks: { Stop: [{ hooks: [{ type: 'command', command: `"$CLAUDE_PROJECT_DIR"/${GUARD}` }] }] } };
const HOOKED = { '.claude/settings.json': HOOKS, [GUARD]: SCRIPT };

const read = (root, path) => fs.readFileSync(join(root, path), 'utf8');
async function problems(cwd, options = {}) {
  const { findings, failures } = await lint({ cwd, ...options });
  expect(failures).toBeUndefined();
  return findings.filter(({ severity }) => severity !== 'info').map((one) => `${one.file} ${one.severity} ${one.rule}`);
}

describe('a sparse checkout', () => {
  const files = {
    ...HOOKED,
    'CLAUDE.md':
      '# Harbor\n\n@docs/style.md\n\n@docs/gone.md\n\nSee [the API](api/) and run `pnpm --filter api build`.\n',
    '.claude/rules/api.md': '---\npaths: ["api/**/*.ts"]\n---\nUse cents.\n',
    'docs/style.md': PAGE,
    'package.json': { workspaces: ['api'] },
    'api/package.json': { name: 'api', scripts: { build: 'tsc' } },
    'api/src/a.ts': '',
    'api/CLAUDE.md': '# API\n\n@gone.md\n',
  };
  const inCheckout = ['.claude/settings.json error hooks/script-not-executable', 'CLAUDE.md error imports/missing'];

  it.each([
    ['in cone mode', ['.claude']],
    ['with a sparse index', ['--sparse-index', '.claude']],
    ['by patterns', ['--no-cone', '/.claude/', '/CLAUDE.md']],
  ])('%s finds in its files what a full one does', (_, args) =>
    withRepository({ files }, async ({ root, git, commit }) => {
      commit();
      expect(await problems(root)).toEqual([...inCheckout, 'api/CLAUDE.md error imports/missing']);
      git('sparse-checkout', 'set', ...args);
      expect(await problems(root, { fix: 'aggressive' })).toEqual(inCheckout);
      expect((await formatFiles({ cwd: root })).failures).toEqual([]);
      expect(fs.existsSync(join(root, 'tools'))).toBe(false);
    }),
  );

  it('fetches nothing for a partial clone, and is silent on what it cannot read', () =>
    withRepository({ files }, async ({ git, commit, clone }) => {
      commit();
      git('config', 'uploadpack.allowFilter', 'true');
      const partial = clone('--filter=blob:none', '--sparse');
      partial.git('sparse-checkout', 'set', '.claude');
      const unfetched = () => partial.git('rev-list', '--objects', '--missing=print', 'HEAD').match(/^\?/gm).length;
      const before = unfetched();
      expect((await problems(partial.root)).filter((one) => !inCheckout.includes(one))).toEqual([]);
      expect(unfetched()).toBe(before);
    }));

  it("keeps the baseline's entries for the files that it leaves out", () =>
    withRepository({ files }, async ({ root, git, commit }) => {
      await recordBaseline({ cwd: root });
      const whole = read(root, '.agentlint/baseline.json');
      commit();
      git('sparse-checkout', 'set', '.claude', '.agentlint');
      expect((await recordBaseline({ cwd: root })).failures).toEqual([]);
      expect(read(root, '.agentlint/baseline.json')).toBe(whole);
    }));
});

describe('without symbolic links', () => {
  const files = {
    'AGENTS.md': '# Harbor\n\n\n\n* cents\n',
    'shared/a.md': '---\ndescription: Reviews\n---\n\n\n* a\n',
  };
  const symlinks = { 'CLAUDE.md': 'AGENTS.md', '.claude/agents': '../shared', 'GEMINI.md': 'gone.md' };

  it('reads each as the link that it is, and names the cause', () =>
    withRepository({ files, symlinks }, async ({ root, commit, clone }) => {
      commit();
      const usual = await problems(root);
      expect(usual).toEqual([expect.stringMatching(/^\.claude\/agents\/a\.md/), 'GEMINI.md error file/broken-link']);
      expect(await problems(clone('-c', 'core.symlinks=false').root)).toEqual(
        usual.toSpliced(1, 0, 'CLAUDE.md warning file/link-as-text'),
      );
    }));

  it.each([{}, { '.nxignore': 'CLAUDE.md\n' }])('formats and fixes the targets alone, with %o', (more) =>
    withRepository({ files: { ...files, ...more }, symlinks }, async ({ commit, clone }) => {
      commit();
      const { root: cwd, git } = clone('-c', 'core.symlinks=false');
      for (const paths of [[], ['CLAUDE.md', 'GEMINI.md']]) {
        await formatFiles({ cwd, paths });
        await lint({ cwd, paths, fix: 'aggressive' });
      }
      expect(git('status', '--porcelain')).toBe(' M AGENTS.md\n M shared/a.md\n');
    }),
  );
});

describe('where git holds the modes', () => {
  const withoutFileMode = ({ git }) => git('config', 'core.fileMode', 'false');
  const onWindows = () => {
    const { platform } = process;
    Object.defineProperty(process, 'platform', { value: 'win32' });
    onTestFinished(() => void Object.defineProperty(process, 'platform', { value: platform }));
  };

  it.each([withoutFileMode, onWindows])('the index decides, and the fix stages the bit alone (%#)', (prepare) =>
    withRepository({}, async (repository) => {
      const { root, git, write, commit } = repository;
      write({ 'web/nx.json': {}, 'web/.claude/settings.json': HOOKS, [`web/${GUARD}`]: SCRIPT });
      commit();
      write({ [`web/${GUARD}`]: `${SCRIPT}# not staged\n` });
      const cwd = join(root, 'web');
      fs.chmodSync(join(cwd, GUARD), 0o755);
      prepare(repository);
      expect(await problems(cwd)).toEqual(['.claude/settings.json error hooks/script-not-executable']);
      await lint({ cwd, fix: 'safe', dryRun: true });
      expect(git('diff', '--cached', '--summary')).toBe('');

      expect(await problems(cwd, { fix: 'aggressive' })).toEqual([]);
      expect(git('diff', '--cached', '--summary')).toBe(` mode change 100644 => 100755 web/${GUARD}\n`);
      expect(git('show', `:web/${GUARD}`)).toBe(SCRIPT);
      fs.chmodSync(join(cwd, GUARD), 0o644);
      expect(await problems(cwd)).toEqual([]);
    }),
  );

  it('a fix that cannot reach the index fails', () =>
    withRepository({ files: HOOKED }, async (repository) => {
      repository.commit();
      withoutFileMode(repository);
      repository.write({ '.git/index.lock': '' });
      const { failures } = await lint({ cwd: repository.root, fix: 'aggressive' });
      expect(failures).toEqual([{ file: GUARD, message: expect.stringContaining('git cannot update its index') }]);
    }));
});

describe('a script with CRLF line ends on disk', () => {
  const CRLF = SCRIPT.replaceAll('\n', '\r\n');
  const crlf = (severity) => [`.claude/settings.json ${severity} hooks/script-crlf`];

  it.each([
    ['LF in git, under core.autocrlf', SCRIPT, '', 'core.autocrlf=true', []],
    ['LF in git, under core.eol', SCRIPT, '* text=auto\n', 'core.eol=crlf', []],
    ['LF in git, and CRLF in every clone', SCRIPT, '*.sh eol=crlf\n', 'core.autocrlf=false', crlf('warning')],
    ['CRLF in git', CRLF, '', 'core.autocrlf=true', crlf('error')],
  ])('that is %s', (_, script, attributes, setting, expected) =>
    withRepository(
      { files: { ...HOOKED, [GUARD]: script, '.gitattributes': attributes }, executable: [GUARD] },
      async ({ commit, clone }) => {
        commit();
        const { root } = clone('-c', setting);
        expect(read(root, GUARD)).toBe(CRLF);
        expect(await problems(root)).toEqual(expected);
      },
    ),
  );

  it.each([true, false])('is an error where git would store it so (tracked: %s)', (tracked) =>
    withRepository({ files: HOOKED, executable: [GUARD] }, async ({ root, git, write, commit }) => {
      if (tracked) commit();
      write({ [GUARD]: CRLF });
      expect(await problems(root)).toEqual(crlf('error'));
      git('config', 'core.autocrlf', 'input');
      expect(await problems(root)).toEqual([]);
      write({ '.gitattributes': '*.sh -text\n' });
      expect(await problems(root)).toEqual(crlf('error'));
    }),
  );
});
