import { spawnSync } from 'node:child_process';
import fs from 'node:fs';
import { HOOK_COMMAND } from '@agentlint/api';
import { withTree } from '@agentlint/testing';
import { agentlint } from '@agentlint/testing/command';
import { describe, expect, it, vi } from 'vitest';
import manifest from '../../../../package.json';

const SKILL = '.claude/skills/release/SKILL.md';
const NO_DESCRIPTION = '---\nname: release\n---\n\nShip.\n';
const STALE = '# Harbor\n\nRead [the guide](gone.md).\n';
const SILENT = { code: 0, stdout: '', stderr: '' };

const send = (cwd, event) => agentlint(cwd, ['hook'], { input: JSON.stringify(event) });
const usual = (hook_event_name, tool_name, tool_input) => ({ hook_event_name, tool_name, tool_input });
const written = (cwd, file_path) => send(cwd, { cwd, ...usual('PostToolUse', 'Write', { file_path }) });
const textOf = ({ stdout }) => (stdout ? JSON.parse(stdout).hookSpecificOutput.additionalContext : '');
const heard = (tree, file) => withTree(tree, async (root) => textOf(await written(root, `${root}/${file}`)));
const rulesIn = (text) => [...text.matchAll(/^([^:\n]+):.*\[(.*)\]$/gm)].map(([, file, rule]) => `${file} ${rule}`);

describe('hook', () => {
  it('gives the finding with its help, from the folder that the agent is in', () =>
    withTree({ files: { [SKILL]: NO_DESCRIPTION, 'AGENTS.md': STALE, 'web/a.ts': '' } }, async (root) => {
      const outcome = await written(`${root}/web`, `${root}/${SKILL}`);
      expect(outcome).toMatchObject({ code: 0, stderr: '' });
      expect(textOf(outcome).split('\n')).toEqual([
        'agentlint found 1 problem in what you edited, or in files that refer to it:',
        expect.stringMatching(/^\.\.\/\.claude\/.*: warning: .*\[skills\/missing-description\]$/),
        expect.stringMatching(/^ {2}help: \w/),
      ]);
    }));

  const patch = '*** Begin Patch\r\n*** Update File: AGENTS.md\r\n+*** Add File: other.md\r\n*** End Patch';
  const inner = (hookEventName) => (additionalContext) => ({
    hookSpecificOutput: { hookEventName, additionalContext },
  });
  const flat = (additionalContext) => ({ additionalContext });
  it.each([
    [usual('PostToolUse', 'apply_patch', { command: patch }), inner('PostToolUse')],
    [usual('AfterTool', 'replace', { file_path: 'AGENTS.md' }), inner('AfterTool')],
    [usual('postToolUse', 'Write', { file_path: 'AGENTS.md' }), (text) => ({ additional_context: text })],
    [{ toolName: 'edit', toolArgs: '{"path":"AGENTS.md"}', toolResult: {} }, flat],
    [{ toolName: 'apply_patch', toolArgs: patch, toolResult: {} }, flat],
    [
      usual('PostToolUse', 'multi_replace_string_in_file', { replacements: [{ filePath: 'AGENTS.md' }] }),
      inner('PostToolUse'),
    ],
  ])('answers %j in its protocol', (event, answer) =>
    withTree({ files: { 'AGENTS.md': STALE } }, async (root) => {
      expect(JSON.parse((await send(root, event)).stdout)).toEqual(
        answer(expect.stringContaining('drift/link-missing')),
      );
    }),
  );

  it('reports the settings that start an edited script', async () => {
    const hooks = { Stop: [{ hooks: [{ type: 'command', command: '"$CLAUDE_PROJECT_DIR"/scripts/stop.sh' }] }] };
    const files = { 'api/.claude/settings.json': { hooks }, 'api/scripts/stop.sh': '#!/bin/sh\n', 'api/stop.sh': '' };
    expect(rulesIn(await heard({ files }, 'api/scripts/stop.sh'))).toEqual([
      'api/.claude/settings.json hooks/script-not-executable',
    ]);
    expect(await heard({ files }, 'api/stop.sh')).toBe('');
  });

  it("reports a plugin's hooks that start it", async () => {
    const hooks = { Stop: [{ hooks: [{ type: 'command', command: '"${CLAUDE_PLUGIN_ROOT}"/bin/stop.sh' }] }] };
    const files = {
      'kit/.claude-plugin/plugin.json': { name: 'kit' },
      'kit/hooks/hooks.json': { hooks },
      'kit/bin/stop.sh': '#!/bin/sh\n',
    };
    expect(await heard({ files }, 'kit/bin/stop.sh')).toContain('kit/hooks/hooks.json:');
  });

  it('reports the links to a file that a patch moved', () =>
    withTree(
      { files: { 'AGENTS.md': '# Harbor\n\nRead [this](docs/old/a.md).\n', 'docs/b.md': '# B\n' } },
      async (root) => {
        const command = '*** Begin Patch\n*** Update File: docs/old/a.md\n*** Move to: docs/b.md\n*** End Patch';
        const outcome = await send(root, usual('PostToolUse', 'apply_patch', { command }));
        expect(rulesIn(textOf(outcome))).toEqual(['AGENTS.md drift/link-missing']);
        expect(outcome.stderr).toBe('');
      },
    ));

  it('reports a script that the manifest lost, and nothing else of the file that names it', async () => {
    const files = { 'package.json': { scripts: { test: 'x' } }, 'AGENTS.md': `${STALE}\nRun \`npm run build\`.\n` };
    expect(rulesIn(await heard({ files }, 'package.json'))).toEqual(['AGENTS.md drift/script-missing']);
  });

  it('lints a file that counts for being imported, or for a link to it', async () => {
    const imported = { 'CLAUDE.md': '@docs/style.md\n', 'docs/style.md': STALE };
    expect(rulesIn(await heard({ files: imported }, 'docs/style.md'))).toEqual(['docs/style.md drift/link-missing']);
    const linked = { files: { 'kit/release/SKILL.md': NO_DESCRIPTION }, symlinks: { '.claude/skills': '../kit' } };
    for (const path of [SKILL, 'kit/release/SKILL.md'])
      expect(await heard(linked, path)).toContain('skills/missing-description');
  });

  const stop = { Stop: [{ hooks: [{ type: 'command', command: '"$CLAUDE_PROJECT_DIR"/../../bin/stop.sh' }] }] };
  const packages = (count) => ({
    'packages/a/.claude/settings.json': { hooks: stop },
    'bin/stop.sh': '#!/bin/sh\n',
    ...Object.fromEntries(Array.from({ length: count }, (_, index) => [`packages/p${index}/index.ts`, ''])),
  });

  it('finds the file that refers to it in any package of a small workspace', async () => {
    const files = { ...packages(3), 'packages/p1/agentlint.json': '{' };
    expect(await heard({ files }, 'bin/stop.sh')).toContain('hooks/script-not-executable');
    await withTree({ files }, async (root) => expect(await written(root, 'packages/p2/index.ts')).toEqual(SILENT));
  });

  it("lists no package of a large workspace but the agent's own", () =>
    withTree({ files: packages(200) }, async (root) => {
      const list = vi.spyOn(fs, 'readdirSync');
      const text = textOf(await written(`${root}/packages/a`, '../../bin/stop.sh'));
      const listed = list.mock.calls.map(([path]) => path).filter((path) => /packages\/\w+$/.test(path));
      list.mockRestore();
      expect(rulesIn(text)).toEqual(['.claude/settings.json hooks/script-not-executable']);
      expect([...new Set(listed)]).toEqual([`${root}/packages/a`]);
    }));

  it('stops at ten findings', async () => {
    const hooks = Object.fromEntries(Array.from({ length: 12 }, (_, index) => [`Gone${index}`, []]));
    const text = await heard({ files: { '.claude/settings.json': { hooks } } }, '.claude/settings.json');
    expect(rulesIn(text)).toHaveLength(10);
    expect(text).toMatch(/\nAnd 2 more/);
  });

  it('is silent on ignored files, test input, infos, other events and other workspaces', () =>
    withTree({ files: { 'AGENTS.md': STALE } }, (other) => {
      const files = {
        '.agentlintignore': 'old\n',
        'old/AGENTS.md': STALE,
        'fixtures/a/AGENTS.md': STALE,
        'soft/AGENTS.md': STALE,
        'soft/agentlint.json': { rules: { drift: 'info' } },
        'AGENTS.md': STALE,
        'src/index.ts': '',
      };
      return withTree({ files }, async (root) => {
        for (const path of [
          'old/AGENTS.md',
          'fixtures/a/AGENTS.md',
          'soft/AGENTS.md',
          'src/index.ts',
          'src',
          'no/CLAUDE.md',
          `${other}/AGENTS.md`,
        ])
          expect(await written(root, path), path).toEqual(SILENT);
        const file = { file_path: 'AGENTS.md' };
        for (const event of [
          usual('PreToolUse', 'Write', file),
          usual('PostToolUse', 'Read', file),
          usual('PostToolUse', 'Write', null),
          [],
          null,
        ])
          expect(await send(root, event)).toEqual(SILENT);
      });
    }));

  it('tells the agent of a broken config only where it edited that', () =>
    withTree({ files: { 'agentlint.json': '{ "presett": 1 }', 'AGENTS.md': STALE } }, async (root) => {
      expect(textOf(await written(root, 'agentlint.json'))).toMatch(/\nagentlint\.json:1:3: .*'preset'/);
      expect(await written(root, 'AGENTS.md')).toEqual({ ...SILENT, stderr: expect.stringContaining('presett') });
      expect(await agentlint(root, ['hook'], { input: '{bad' })).toEqual({
        ...SILENT,
        stderr: expect.stringContaining('not JSON'),
      });
    }));
});

describe('init --hooks', () => {
  const ALL = ['init', '--hooks', 'claude,codex,gemini,cursor,copilot'];
  const GEMINI = '.gemini/settings.json';
  const after = (text) =>
    withTree({ files: { [GEMINI]: text } }, async (root) => ({
      ...(await agentlint(root, ['init', '--hooks', 'claude,gemini'])),
      text: fs.readFileSync(`${root}/${GEMINI}`, 'utf8'),
      names: fs.readdirSync(root),
    }));

  it('writes what lints clean, once', () =>
    withTree({}, async (root) => {
      const { stdout } = await agentlint(root, [...ALL, '--hooks-in', './web/']);
      expect(stdout).toContain('Created web/.claude/settings.json');
      expect(stdout).not.toContain('web/.codex');
      const report = JSON.parse((await agentlint(root, ['--json', '--preset', 'strict'])).stdout);
      expect(report).toMatchObject({ findings: [], summary: { files: 9 } });
      expect((await agentlint(root, ALL)).stdout).toContain('nothing was changed');
    }));

  it.each([
    '\uFEFF// ours\r\n{\r\n\t"ui": {} // why\r\n}\r\n',
    '{\n  "hooks": {\n    "AfterTool": [\n      { "hooks": [] } // a, b\n      /* last */\n    ]\n  },\n  "ui": {}\n}\n',
    '{"hooks":{"AfterTool":[]},"ui":{}}',
    '{ "hooks": { /* none */ } }',
    '{"ui":{}}',
  ])('only adds to %j', async (before) => {
    const { text } = await after(before);
    const { hooks } = JSON.parse(text.replace(/^\uFEFF|\/\/.*|\/\*.*\*\//g, ''));
    expect(hooks.AfterTool.at(-1).hooks[0].command).toBe(HOOK_COMMAND);
    expect([...text].reduce((at, character) => at + Number(character === before[at]), 0)).toBe(before.length);
    if (before.includes('// ')) expect(text).toMatch(/\}, \/\/ (?:why|a, b)\r?\n/);
    if (before.includes('\r')) expect(text).not.toMatch(/[^\r]\n|\n /);
  });

  it('leaves a hook that the team starts in its own way', async () => {
    const own = JSON.stringify({ hooks: { AfterTool: [{ hooks: [{ command: 'yarn agentlint hook' }] }] } });
    expect((await after(own)).text).toBe(own);
  });

  it.each(['{ "ui": ', '[]', '{ "hooks": [] }', '{ "hooks": { "AfterTool": {} } }'])(
    'refuses %s, and writes nothing',
    async (text) => {
      const stderr = expect.stringMatching(/^\.gemini\/settings\.json:1:\d+: Cannot add to this file: /);
      expect(await after(text)).toMatchObject({ code: 2, stderr, text, names: ['.gemini', '.git'] });
    },
  );

  it('says that the hook needs the package, where that is not installed', async () => {
    const said = (files) => withTree({ files }, async (root) => (await agentlint(root, ALL)).stdout);
    expect(await said({})).toContain('does nothing until');
    expect(await said({ 'node_modules/agentlint/package.json': {} })).not.toContain('does nothing until');
  });

  it('names the tool that was meant', () =>
    withTree({}, async (root) => {
      expect((await agentlint(root, ['init', '--hooks', 'cluade'])).stderr).toContain("Did you mean 'claude'?");
    }));

  it('installs a command that finds the package from below, and does nothing without it', () => {
    const files = {
      'node_modules/agentlint/package.json': manifest,
      'node_modules/agentlint/dist/cli.js': 'console.log(process.argv.slice(2).join())',
      'web/package.json': {},
    };
    return withTree({ files }, (root) => {
      const start = () =>
        spawnSync(HOOK_COMMAND, { cwd: `${root}/web`, shell: true, encoding: 'utf8', env: { PATH: process.env.PATH } });
      expect(start()).toMatchObject({ status: 0, stdout: 'hook\n' });
      fs.rmSync(`${root}/node_modules`, { recursive: true });
      expect(start()).toMatchObject({ status: 0, stdout: '', stderr: '' });
    });
  });
});
