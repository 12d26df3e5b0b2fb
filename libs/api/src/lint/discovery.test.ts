import { execFileSync } from 'node:child_process';
import { describe, expect, it } from 'vitest';
import { lint, listFiles, withTree } from '../index';

const PAGE = '# Harbor\n';
const pages = (...paths) => Object.fromEntries(paths.map((path) => [path, PAGE]));
const kindsOf = (report) => Object.fromEntries(report.files.map(({ file, kind }) => [file, kind]));
const reasonsOf = (report) => Object.fromEntries(report.skipped.map(({ file, reason }) => [file, reason]));
const run = (tree, options) => withTree(tree, (cwd) => lint({ cwd, ...options }));

describe('what is found', () => {
  it("finds each tool's files at any depth, and leaves ordinary folders alone", async () => {
    const kinds = {
      'AGENTS.md': 'agents-md',
      'a/b/.claude/CLAUDE.md': 'claude-md',
      'a/.claude/agents/CLAUDE.md': 'claude-md',
      'a/.claude/agents/db/guide.md': 'claude-agent',
      '.gemini/skills/x/SKILL.md': 'gemini-skill',
      'c/.pi/skills/x/y/SKILL.md': 'pi-skill',
      '.cursor/rules/a/b.mdc': 'cursor-rule',
    };
    const ordinary = [
      'README.md',
      'agents/a.md',
      'src/commands/a.md',
      '.claude/skills/x/references/a.md',
      'node_modules/x/CLAUDE.md',
    ];
    expect(kindsOf(await run({ files: pages(...Object.keys(kinds), ...ordinary) }))).toEqual(kinds);
  });

  it('finds a plugin by its manifest, a marketplace or a plugin.json beside components', async () => {
    const report = await run({
      files: {
        '.claude-plugin/marketplace.json': { plugins: [{ source: './listed' }] },
        'own/.claude-plugin/plugin.json': { name: 'own', agents: ['./team/a.md'] },
        'older/plugin.json': {},
        'grafana/plugin.json': {},
        'own/.mcp.json': {},
        ...pages(
          'listed/commands/a.md',
          'own/team/a.md',
          'own/src/commands/a.md',
          'older/agents/a.md',
          'other/commands/a.md',
        ),
      },
    });
    expect(kindsOf(report)).toEqual({
      '.claude-plugin/marketplace.json': 'plugin-marketplace',
      'listed/commands/a.md': 'plugin-command',
      'older/agents/a.md': 'plugin-agent',
      'older/plugin.json': 'plugin-manifest',
      'own/.claude-plugin/plugin.json': 'plugin-manifest',
      'own/.mcp.json': 'plugin-mcp',
      'own/team/a.md': 'plugin-agent',
    });
  });

  it('follows a linked tool folder once, and stops at a loop', async () => {
    const report = await run({
      files: pages('shared/x/SKILL.md'),
      symlinks: { '.claude/skills': '../shared', 'shared/loop': '.' },
    });
    expect(kindsOf(report)).toEqual({
      '.claude/skills/x/SKILL.md': 'claude-skill',
      'shared/x/SKILL.md': 'loose-skill',
    });
    expect(reasonsOf(report)).toEqual({ '.claude/skills/loop': 'a link back to a folder above it' });
  });
});

describe('what is skipped', () => {
  const tree = {
    files: {
      '.gitignore': 'dist/\nCLAUDE.local.md\n.claude/\n',
      '.nxignore': 'tmp\n',
      'a/.agentlintignore': 'old/\n',
      '.claudelintignore': 'b/*.md\n!b/AGENTS.md\n',
      'agentlint.json': { ignore: ['c'] },
      '.claude/settings.local.json': {},
      'nested/.git': 'gitdir: elsewhere',
      ...pages(
        'dist/x/CLAUDE.md',
        'CLAUDE.local.md',
        'tmp/CLAUDE.md',
        'a/old/CLAUDE.md',
        'b/CLAUDE.md',
        'b/AGENTS.md',
        'c/CLAUDE.md',
        'nested/CLAUDE.md',
      ),
    },
  };

  it('names the reason for each, inside ignored folders too', async () => {
    const report = await withTree(tree, (cwd) => listFiles({ cwd }));
    expect(Object.keys(kindsOf(report))).toEqual(['b/AGENTS.md']);
    expect(reasonsOf(report)).toEqual({
      '.claude/settings.local.json': 'ignored by .gitignore',
      'CLAUDE.local.md': 'ignored by .gitignore',
      'a/old/CLAUDE.md': 'ignored by .agentlintignore',
      'b/CLAUDE.md': 'ignored by .claudelintignore',
      'c/CLAUDE.md': 'ignored by agentlint.json',
      'dist/x/CLAUDE.md': 'ignored by .gitignore',
      nested: 'a nested repository',
      'tmp/CLAUDE.md': 'ignored by .nxignore',
    });
  });

  it('adds the personal files, and no others, on request', async () => {
    expect(Object.keys(kindsOf(await run(tree, { local: true })))).toEqual([
      '.claude/settings.local.json',
      'CLAUDE.local.md',
      'b/AGENTS.md',
    ]);
  });

  it('lints a named file even when ignored, and passes over one that is not ours', async () => {
    const report = await run(tree, { paths: ['dist/x/CLAUDE.md', 'c/CLAUDE.md', '.nxignore'] });
    expect(Object.keys(kindsOf(report))).toEqual(['c/CLAUDE.md', 'dist/x/CLAUDE.md']);
    expect(reasonsOf(report)).toEqual({ '.nxignore': 'not a file that agentlint checks' });
  });
});

describe('paths', () => {
  const files = { 'nx.json': {}, ...pages('AGENTS.md', 'a/AGENTS.md', 'b [1]/AGENTS.md') };

  it('are relative to the current folder, in the workspace above it', async () => {
    const report = await withTree({ files }, (root) =>
      lint({ cwd: `${root}/a`, paths: ['.', '../b [1]', 'AGENTS.md'] }),
    );
    expect(Object.keys(kindsOf(report))).toEqual(['../b [1]/AGENTS.md', 'AGENTS.md']);
  });

  it('may be globs, and must exist', async () => {
    expect(Object.keys(kindsOf(await run({ files }, { paths: ['*/AGENTS.md'] })))).toEqual([
      'a/AGENTS.md',
      'b [1]/AGENTS.md',
    ]);
    await expect(run({ files }, { paths: ['gone'] })).rejects.toThrow("'gone' does not exist");
  });
});

describe('files that no rule can read', () => {
  it('get one finding each, or a reason, and hide nothing else', async () => {
    const tree = {
      files: {
        'big/CLAUDE.md': `# A\n${'x'.repeat(8 * 1024 * 1024)}`,
        'binary/CLAUDE.md': new Uint8Array([127, 69, 76, 70, 0, 0, 0]),
        'deep/.mcp.json': '['.repeat(300) + ']'.repeat(300),
        'folder/AGENTS.md/x': '',
      },
      symlinks: { 'dead/AGENTS.md': 'gone.md', 'loop/AGENTS.md': 'AGENTS.md', 'out/AGENTS.md': '../../AGENTS.md' },
    };
    const report = await withTree(tree, (cwd) => {
      execFileSync('mkfifo', [`${cwd}/GEMINI.md`]);
      return lint({ cwd });
    });
    expect(report.findings.map(({ file, rule }) => `${file} ${rule}`)).toEqual([
      'big/CLAUDE.md file/over-limit',
      'binary/CLAUDE.md file/binary',
      'dead/AGENTS.md file/broken-link',
      'deep/.mcp.json file/over-limit',
      'loop/AGENTS.md file/broken-link',
    ]);
    expect(reasonsOf(report)).toEqual({
      'GEMINI.md': 'not a regular file',
      'out/AGENTS.md': 'a link to a path outside the workspace',
    });
  });
});
