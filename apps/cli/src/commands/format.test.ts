import fs from 'node:fs';
import { join } from 'node:path';
import { formatFiles } from '@agentlint/api';
import { FAKE_TOKEN, withTree } from '@agentlint/testing';
import { agentlint } from '@agentlint/testing/command';
import { afterEach, describe, expect, it, vi } from 'vitest';

const [MESSY, TIDY] = ['* a\n', '- a\n'];
const read = (root, path) => fs.readFileSync(join(root, path), 'utf8');
const format = (root, ...args) => agentlint(root, ['format', ...args]);

afterEach(() => vi.unstubAllEnvs());

describe('agentlint format', () => {
  it('checks, writes, and then has nothing to do', () =>
    withTree(
      { files: { 'CLAUDE.md': MESSY, 'AGENTS.md': TIDY, 'README.md': MESSY, '.cursorrules': MESSY } },
      async (root) => {
        expect(await format(root, '--check')).toEqual({
          code: 1,
          stdout: 'CLAUDE.md: would change\n1 file would change, 1 unchanged\n',
          stderr: '',
        });
        expect(read(root, 'CLAUDE.md')).toBe(MESSY);
        expect(await format(root)).toMatchObject({
          code: 0,
          stdout: 'CLAUDE.md: formatted\n1 file formatted, 1 unchanged\n',
        });
        expect(['CLAUDE.md', 'README.md', '.cursorrules'].map((path) => read(root, path))).toEqual([
          TIDY,
          MESSY,
          MESSY,
        ]);
        expect((await format(root, '--check')).code).toBe(0);
      },
    ));

  it('prints a diff without secrets, and writes nothing', () => {
    const text = `{"token":"${FAKE_TOKEN}"}`;
    return withTree({ files: { '.mcp.json': text } }, async (root) => {
      const { code, stdout, stderr } = await format(root, '--fix-dry-run');
      expect([code, stderr, read(root, '.mcp.json')]).toEqual([0, '1 file would change, 0 unchanged\n', text]);
      expect(stdout).toContain('+{ "token": "');
      expect(stdout).not.toContain(FAKE_TOKEN.slice(8));
      expect((await format(root, '--fix-dry-run', '--check')).code).toBe(2);
    });
  });

  it("formats YAML in a tool's folder, by .editorconfig and Prettier's overrides", () => {
    const files = {
      '.editorconfig': '[*]\nindent_style = space\nindent_size = 4\nend_of_line = crlf\n',
      '.prettierrc': { overrides: [{ files: '*.yml', options: { singleQuote: true } }] },
      '.claude/hooks/a.yml': 'a:\n b: "c"\n---\nd:   1\n',
      'other.yml': 'a:   1\n',
    };
    return withTree({ files }, async (root) => {
      expect((await format(root)).stdout).toBe('.claude/hooks/a.yml: formatted\n1 file formatted, 0 unchanged\n');
      expect(read(root, '.claude/hooks/a.yml')).toBe("a:\n    b: 'c'\n---\nd: 1\n");
    });
  });

  it('honours the ignore files, but for a named file only .prettierignore', () => {
    const ignores = { '.gitignore': 'a/\n', '.agentlintignore': 'b/\n', '.prettierignore': 'c/\n' };
    const paths = ['a/CLAUDE.md', 'b/CLAUDE.md', 'c/CLAUDE.md'];
    return withTree(
      { files: { ...ignores, ...Object.fromEntries(paths.map((path) => [path, MESSY])) } },
      async (root) => {
        expect((await format(root, '--verbose')).stdout).toContain('c/CLAUDE.md: skipped: ignored by .prettierignore');
        expect(paths.map((path) => read(root, path))).toEqual([MESSY, MESSY, MESSY]);
        await format(root, ...paths);
        expect(paths.map((path) => read(root, path))).toEqual([TIDY, TIDY, MESSY]);
      },
    );
  });

  it('formats a link once, through to its target, and never outside the workspace', () => {
    const files = { 'in/.git/HEAD': '', 'in/AGENTS.md': MESSY, 'outside.md': MESSY };
    const symlinks = { 'in/CLAUDE.md': 'AGENTS.md', 'in/GEMINI.md': '../outside.md', 'in/SYSTEM.md': 'nowhere' };
    return withTree({ files, symlinks }, async (root) => {
      expect((await format(join(root, 'in'))).stdout).toBe(
        'AGENTS.md: formatted\n1 file formatted, 0 unchanged, 2 skipped\n',
      );
      await format(join(root, 'in'), 'GEMINI.md');
      expect([read(root, 'in/CLAUDE.md'), read(root, 'outside.md')]).toEqual([TIDY, MESSY]);
      expect(fs.readlinkSync(join(root, 'in/CLAUDE.md'))).toBe('AGENTS.md');
    });
  });

  it('keeps a byte order mark, line ends, the mode and a hard link', () => {
    const text = (bullet) => `\uFEFF${bullet} é\r\n`;
    return withTree({ files: { 'CLAUDE.md': text('*') }, executable: ['CLAUDE.md'] }, async (root) => {
      fs.linkSync(join(root, 'CLAUDE.md'), join(root, 'AGENTS.md'));
      expect((await format(root)).code).toBe(0);
      const { mode, nlink } = fs.statSync(join(root, 'CLAUDE.md'));
      expect([read(root, 'CLAUDE.md'), mode & 0o777, nlink]).toEqual([text('-'), 0o755, 2]);
    });
  });

  it('names what it cannot parse or safely format, and goes on', () => {
    const files = {
      '.mcp.json': '{\n"a" 1}',
      '.claude/a.yaml': 'a:   {{ x }}\n',
      '.claude/b.yaml': 'a: [\n',
      'AGENTS.md': Buffer.from([1, 0, 0, 2, 0]),
      'CLAUDE.md': MESSY,
    };
    return withTree({ files }, async (root) => {
      const { code, stdout } = await format(root);
      expect(code).toBe(1);
      expect(stdout).toContain('.mcp.json:2:5: error: left alone: a colon is missing after the key');
      expect(stdout).toContain('.claude/a.yaml:1:6: warning: left alone: formatting would change a placeholder');
      expect(stdout).toMatch(/b\.yaml:\d+:\d+: error: left alone/);
      expect(stdout).toContain('AGENTS.md: error: left alone: the file holds binary data');
      expect(stdout).toContain('1 file formatted, 0 unchanged, 4 left alone');
    });
  });

  it('does not write over a file that changed since it was read', () =>
    withTree({ files: { 'CLAUDE.md': MESSY } }, async (root) => {
      const onProgress = () => fs.writeFileSync(join(root, 'CLAUDE.md'), 'newer\n');
      const { failures } = await formatFiles({ cwd: root, onProgress });
      expect(failures).toEqual([{ file: 'CLAUDE.md', message: expect.stringContaining('changed while') }]);
      expect(read(root, 'CLAUDE.md')).toBe('newer\n');
    }));

  it.each([
    ['.prettierrc', '{ "tabWidth": "wide" }', "Prettier's config cannot be used: Invalid tabWidth"],
    ['.markdownlint.json', '{ "MD018" }', '.markdownlint.json'],
    ['agentlint.json', '{ "ignore": 1 }', 'agentlint.json'],
  ])('exits 2 at a mistake in %s', (path, text, message) =>
    withTree({ files: { [path]: text, 'CLAUDE.md': MESSY } }, async (root) => {
      expect(await format(root)).toMatchObject({ code: 2, stderr: expect.stringContaining(message) });
      expect(read(root, 'CLAUDE.md')).toBe(MESSY);
    }),
  );

  it('does not run a markdownlint config that is code', () =>
    withTree({ files: { '.markdownlint.cjs': 'throw new Error()', 'CLAUDE.md': MESSY } }, async (root) => {
      expect(await format(root)).toMatchObject({
        code: 0,
        stderr: expect.stringContaining('.markdownlint.cjs is not used'),
      });
    }));
});

describe('the ShellCheck tier', () => {
  const files = {
    '.claude/hooks/guard': '#!/bin/sh\necho $1\n',
    '.claude/hooks/other.py': '#!/usr/bin/env python3\n',
    'p/.claude-plugin/plugin.json': { name: 'p' },
    'p/skills/a/run.sh': 'true\n',
    'skills/a/run.sh': 'true\n',
  };

  it('says so where ShellCheck is not installed', () =>
    withTree({ files }, async (root) => {
      vi.stubEnv('PATH', root);
      expect(await format(root)).toMatchObject({
        code: 0,
        stderr: 'ShellCheck is not installed, so shell scripts were not checked.\n',
      });
    }));

  it.each([
    ['style', 'info', 0],
    ['error', 'error', 1],
  ])('shows its %s as %s, and sets the exit code', (level, severity, code) => {
    const comment = JSON.stringify({ file: '%s', line: 2, column: 6, level, code: 2086, message: 'Also %s.' });
    const shellcheck = `#!/bin/sh\nprintf '{"comments":[${comment}]}' "$3" "$4"\nexit 1\n`;
    return withTree(
      { files: { ...files, 'bin/shellcheck': shellcheck }, executable: ['bin/shellcheck'] },
      async (root) => {
        vi.stubEnv('PATH', join(root, 'bin'));
        const stdout = `.claude/hooks/guard:2:6: ${severity}: Also p/skills/a/run.sh. [SC2086]\n0 files formatted, 1 unchanged, 2 scripts checked by ShellCheck\n`;
        expect(await format(root)).toEqual({ code, stdout, stderr: '' });
      },
    );
  });
});
