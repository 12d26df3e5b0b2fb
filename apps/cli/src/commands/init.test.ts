import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { withTree } from '@agentlint/testing';
import { agentlint } from '@agentlint/testing/command';
import { describe, expect, it } from 'vitest';

const tree = { files: { 'CLAUDE.md': '# Harbor\n\nStore cents.\n', 'web/.cursorrules': 'Use tabs.\n' } };
const config = (root, folder = '.') => JSON.parse(readFileSync(`${root}/${folder}/agentlint.json`, 'utf8'));
const typing = (...answers) => ({ terminal: true, input: answers.map((answer) => `${answer}\n`).join('') });

describe('init', () => {
  it('names the tools in use, writes at the root, and changes nothing the second time', () =>
    withTree(tree, async (root) => {
      const { code, stdout } = await agentlint(`${root}/web`, ['init']);
      expect(code).toBe(0);
      expect(stdout).toContain('Tools in use: Claude Code (1 file), Cursor (1 file).\nCreated ../agentlint.json\n');
      expect(Object.keys(config(root))).toEqual(['$schema', 'preset']);
      expect((await agentlint(root, ['init'])).stdout).toContain('nothing was changed');
    }));

  it('writes, for every flag, a config that the engine accepts', () =>
    withTree(tree, async (root) => {
      await agentlint(root, [
        'init',
        '--preset',
        'strict',
        '--platforms',
        'claude,pi',
        '--packs',
        'docs,notes,headers,python',
      ]);
      expect(config(root)).toMatchObject({ preset: 'strict', platforms: ['claude', 'pi'], docs: true });
      expect(existsSync(`${root}/hdlinter.conf.json`)).toBe(true);
      expect(await agentlint(root, ['--exit-zero'])).toMatchObject({ code: 0, stderr: '' });
    }));

  it('asks in a terminal, and again after a wrong answer', () =>
    withTree(tree, async (root) => {
      const { stdout } = await agentlint(root, ['init'], typing('claude gemini', 'strct', 'strict', 'notes', 'memory'));
      expect(stdout).toContain("Did you mean 'strict'?");
      expect(config(root)).toMatchObject({ preset: 'strict', platforms: ['claude', 'gemini'] });
      expect(config(root, 'memory').notes).toEqual({});
    }));

  it('leaves the tools to be detected when the suggestion is taken', () =>
    withTree(tree, async (root) => {
      expect((await agentlint(root, ['init'], typing('', '', ''))).stdout).toContain('[claude, cursor]');
      expect(Object.keys(config(root))).toEqual(['$schema', 'preset']);
    }));

  it.each([
    ['a dry run', ['--dry-run', '--yes'], typing(), 0],
    ['an unfinished interview', [], typing('claude'), 2],
    ['an unknown pack', ['--packs', 'doc'], {}, 2],
    ['an unknown tool', ['--platforms', 'cluade'], {}, 2],
  ])('writes nothing for %s', (_, args, setting, code) =>
    withTree(tree, async (root) => {
      const before = readdirSync(root);
      expect((await agentlint(root, ['init', ...args], setting)).code).toBe(code);
      expect(readdirSync(root)).toEqual(before);
    }),
  );
});
