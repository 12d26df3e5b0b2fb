import { readFileSync } from 'node:fs';
import { VERSION } from '@agentlint/api';
import { withTree } from '@agentlint/testing';
import { agentlint, WORD_RULE_FILES } from '@agentlint/testing/command';
import { describe, expect, it } from 'vitest';
import { SUBCOMMANDS } from './commands';

const FILES = { ...WORD_RULE_FILES, 'AGENTS.md': '# Harbor\n\nA FIXME.\n', 'api/CLAUDE.md': '# Api\n\nHello.\n' };
const within = (files, use) => withTree({ files: { ...FILES, ...files } }, use);
const once = (args, files = {}) => within(files, (root) => agentlint(root, args));

describe('options before the name of a command', () => {
  it.each(SUBCOMMANDS.map(({ name }) => name))('reach %s', async (name) => {
    const { code, stdout } = await once(['--no-color', name, '--help']);
    expect(code).toBe(0);
    expect(stdout).toContain(`Usage: agentlint ${name} `);
  });

  it.each([
    [['--format', 'json'], 'files', [], 0],
    [['--format=json'], 'context', ['api'], 0],
    [['-qfjson'], 'check', ['api'], 0],
    [['--json'], 'explain', ['house/no-word'], 0],
    [['--in', 'api', '--json', '-p', 'claude'], 'can', ['run', 'diff'], 0],
    [['--dry-run'], 'sync', [], 0],
    [['--ignore', 'rules', '--format', 'xml'], 'check', [], 2],
    [['--fix'], 'files', [], 2],
  ])('%j %s %j does what it does with the name first', (before, name, after, code) =>
    within({}, async (root) => {
      const late = await agentlint(root, [...before, name, ...after]);
      expect(late).toEqual(await agentlint(root, [name, ...before, ...after]));
      expect(late.code).toBe(code);
    }),
  );

  it("hands diff a value that is a command's name, and formats that only it has", async () => {
    const args = ['--base', 'diff', '--format', 'markdown'];
    await within({}, async (root) => {
      const late = await agentlint(root, [...args, 'diff']);
      expect(late).toEqual(await agentlint(root, ['diff', ...args]));
      expect(late.stderr).toMatch(/git/i);
    });
  });

  it('lints a folder of that name', async () => {
    const { stdout } = await once(['--format', 'json', 'diff'], { 'diff/AGENTS.md': '# Diff\n\nA TODO.\n' });
    expect(JSON.parse(stdout).findings.map(({ file }) => file)).toEqual(['diff/AGENTS.md']);
  });

  it('runs the command beside such a folder, when no lint run takes the options', async () => {
    const { code, stderr } = await once(['--dry-run', 'sync'], { 'sync/a.txt': '' });
    expect(code).toBe(0);
    expect(stderr).toContain('Tools in use');
  });

  it.each(['diff', 'hook'])('takes %s after --output for the file', (name) =>
    within({}, async (root) => {
      expect((await agentlint(root, ['--output', name])).code).toBe(1);
      expect(readFileSync(`${root}/${name}`, 'utf8')).toContain('found FIXME');
    }),
  );

  it("takes 'rules' after --select for a rule's name", async () => {
    const answer = await once(['--select', 'rules']);
    expect(answer).toEqual(await once(['check', '--select', 'rules']));
    expect(answer).toMatchObject({ code: 2, stderr: expect.stringContaining("'rules'") });
  });

  it.each([
    [['--json', 'api', 'files'], "'files' does not exist"],
    [['--json', '--', 'files'], "'files' does not exist"],
    [['--bogus', 'files'], "unknown option '--bogus'"],
    [['--base', 'diff'], "unknown option '--base'"],
  ])('finds no command in %j', async (args, cause) => {
    const { code, stderr } = await once(args);
    expect(code).toBe(2);
    expect(stderr).toContain(cause);
  });

  it('still shows the version', async () => {
    expect((await once(['--version', 'diff'])).stdout).toBe(`${VERSION}\n`);
  });
});
