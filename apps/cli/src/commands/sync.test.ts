import { execFileSync } from 'node:child_process';
import fs from 'node:fs';
import { lint } from '@agentlint/api';
import { withTree } from '@agentlint/testing';
import { describe, expect, it } from 'vitest';
import { agentlint } from '../../../../tools/testing/command';

const guide = (title) => `# ${title}\n\nKeep changes to ${title} small.\n`;
const skill = (more = '', body = 'Tag, then publish.') =>
  `---\nname: ship\ndescription: Use to ship a release.\n${more}---\n\n${body}\n`;
const using = (platforms, sync) => ({ 'agentlint.json': { platforms, sync } });
const [SHARED_SKILL, CLAUDE_SKILL] = ['.agents/skills/ship/SKILL.md', '.claude/skills/ship/SKILL.md'];

function contents(root, folder = '') {
  return fs.readdirSync(`${root}/${folder}`, { withFileTypes: true }).flatMap((entry) => {
    const path = folder + entry.name;
    if (entry.isDirectory()) return entry.name === '.git' ? [] : contents(root, `${path}/`);
    const at = `${root}/${path}`;
    return [[path, entry.isSymbolicLink() ? `-> ${fs.readlinkSync(at)}` : fs.readFileSync(at, 'utf8')]];
  });
}

/** What changed, and what was left. A second run must have nothing to add. */
function synced(files, { symlinks, prepare } = {}) {
  return withTree({ files, symlinks }, async (root) => {
    prepare?.(root);
    const before = new Map(contents(root));
    const { code, stdout, stderr } = await agentlint(root, ['sync']);
    expect([code, stderr]).toEqual([0, '']);
    expect((await agentlint(root, ['sync', '--check'])).code).toBe(0);
    const { findings } = await lint({ cwd: root });
    return {
      changed: Object.fromEntries(contents(root).filter(([path, text]) => before.get(path) !== text)),
      left: stdout.split('\n').flatMap((line) => /^Left alone: (.*)/.exec(line)?.[1] ?? []),
      problems: findings.filter(({ severity }) => severity !== 'info').map(({ rule }) => rule),
    };
  });
}
const only = (changed) => ({ changed, left: [], problems: [] });
const leftFor = (reason) => ({ changed: {}, left: [expect.stringContaining(reason)], problems: expect.anything() });

describe('instructions', () => {
  const packages = { 'AGENTS.md': guide('Shop'), 'api/CLAUDE.md': guide('Api'), 'web/AGENTS.md': guide('Web') };

  it('adds nothing where the fallback works', async () => {
    expect(await synced({ ...using(['claude', 'codex']), 'AGENTS.md': guide('Shop') })).toEqual(only({}));
  });

  it('puts an import below the title, with the line ends of the file', async () => {
    const files = { 'AGENTS.md': guide('Shop'), 'CLAUDE.md': '\uFEFF# Ours\r\nPlan first.' };
    expect(await synced(files)).toEqual(only({ 'CLAUDE.md': '\uFEFF# Ours\r\n\r\n@AGENTS.md\r\n\r\nPlan first.' }));
  });

  it('links where an import is lost in a package, and mends what the link hides', async () => {
    expect(await synced({ ...using(['claude']), ...packages })).toEqual(
      only({ 'CLAUDE.md': '-> AGENTS.md', 'web/CLAUDE.md': '@AGENTS.md\n' }),
    );
  });

  it('says that an import needs approval, only where the tool may be started below it', async () => {
    const notes = (files) =>
      withTree({ files: { 'AGENTS.md': guide('Shop'), ...files } }, async (root) =>
        (await agentlint(root, ['sync'])).stdout.split('\n').filter((line) => line.startsWith('Note')),
      );
    const [own, below] = [{ 'CLAUDE.md': '# Ours\n\nPlan first.\n' }, { 'api/package.json': {} }];
    expect(await notes({ ...own, ...below })).toEqual([
      "Note: Started in a folder below, Claude Code asks once before it follows the import in 'CLAUDE.md'. " +
        'Where nobody can answer, as in CI, it leaves the import out. A link needs no approval.',
    ]);
    expect(await notes(own)).toEqual([]);
    expect(await notes({ ...using(['claude', 'gemini']), ...packages })).toEqual([]);
  });

  it('obeys sync.links', async () => {
    const [never, always] = ['never', 'always'].map((links) => ({ ...using(['claude'], { links }), ...packages }));
    expect(await synced(never)).toEqual(only({ 'CLAUDE.md': '@AGENTS.md\n', 'web/CLAUDE.md': '@AGENTS.md\n' }));
    expect(await synced(always)).toEqual(only({ 'CLAUDE.md': '-> AGENTS.md', 'web/CLAUDE.md': '-> AGENTS.md' }));
  });

  it('makes no link in a clone without links', async () => {
    const prepare = (cwd) => {
      execFileSync('git', ['init', '-q'], { cwd });
      execFileSync('git', ['config', 'core.symlinks', 'false'], { cwd });
    };
    expect(await synced({ ...using(['claude']), ...packages, [SHARED_SKILL]: skill() }, { prepare })).toMatchObject({
      changed: { 'CLAUDE.md': '@AGENTS.md\n' },
      left: [expect.stringContaining('core.symlinks')],
    });
  });

  it('adds to settings that are there, unless the tool may be started below them', async () => {
    const files = { 'AGENTS.md': guide('Shop'), '.gemini/settings.json': '{\n  "ui": {} // ours\n}\n' };
    const settings = '{\n  "ui": {}, // ours\n  "context": {\n    "fileName": ["GEMINI.md", "AGENTS.md"]\n  }\n}\n';
    expect(await synced(files)).toEqual(only({ '.gemini/settings.json': settings }));
    expect(await synced({ ...files, 'api/package.json': {} })).toEqual(only({ 'GEMINI.md': '@./AGENTS.md\n' }));
  });

  it("shows one tool's files to another by one setting, or by a link where a third needs it", async () => {
    const files = { 'CLAUDE.md': guide('Shop'), 'api/CLAUDE.md': guide('Api') };
    expect(await synced({ ...using(['claude', 'codex']), ...files })).toEqual(
      only({ '.codex/config.toml': 'project_doc_fallback_filenames = ["CLAUDE.md"]\n' }),
    );
    expect(await synced({ ...using(['codex', 'gemini', 'pi']), 'GEMINI.md': guide('Shop') })).toEqual(
      only({ 'AGENTS.md': '-> GEMINI.md' }),
    );
  });

  it.each([
    ['is a copy that differs', { 'CLAUDE.md': `${guide('Shop')}\nPlan first.\n` }],
    ['is a guide of its own', { 'CLAUDE.md': `# Ours\n\n${'Plan before you edit. '.repeat(60)}\n` }],
    ['is generated', { 'CLAUDE.md': '<!-- Generated by a script. -->\n# Ours\n\nPlan first.\n' }],
    ['AGENTS.override.md beside it', { 'AGENTS.override.md': guide('Mine') }],
    ['is ignored', { ...using(['gemini']), '.gitignore': 'GEMINI.md\n.gemini\n' }],
  ])('leaves what %s', async (reason, files) => {
    expect(await synced({ 'AGENTS.md': `${guide('Shop')}\nAsk before you add a package.\n`, ...files })).toEqual(
      leftFor(reason),
    );
  });

  it('does not show a tool a file that it would cut off', async () => {
    const files = { ...using(['claude', 'codex']), 'CLAUDE.md': `# Shop\n\n${'Keep changes small. '.repeat(1700)}\n` };
    expect(await synced(files)).toEqual(leftFor('would cut it off at line 3'));
  });

  it('does not choose between the guides of two tools', async () => {
    expect(await synced({ 'CLAUDE.md': guide('Shop'), 'GEMINI.md': guide('Store') })).toEqual(
      leftFor('the two differ'),
    );
  });

  it('writes neither through a link nor over one that leads nowhere', async () => {
    const files = { 'AGENTS.md': guide('Shop'), 'docs/own.md': guide('Own'), ...using(['claude']) };
    expect(await synced(files, { symlinks: { 'CLAUDE.md': 'docs/own.md' } })).toEqual(leftFor('is a link'));
    const nested = { ...files, 'api/CLAUDE.md': guide('Api') };
    expect(await synced(nested, { symlinks: { 'CLAUDE.md': 'gone.md' } })).toEqual(leftFor('is a link'));
  });

  it('passes over samples, and what the config excepts', async () => {
    const files = { 'examples/a/AGENTS.md': guide('A'), 'api/AGENTS.md': guide('Api'), [CLAUDE_SKILL]: skill() };
    const { changed, left } = await synced({
      ...using(['gemini'], { except: ['api', '.claude/skills/ship'] }),
      ...files,
    });
    expect([changed, left]).toEqual([{}, []]);
  });
});

describe('skills', () => {
  const team = using(['claude', 'codex', 'gemini']);

  it('links each into the one folder that the others read', async () => {
    expect(await synced({ ...team, [SHARED_SKILL]: skill() })).toEqual(
      only({ '.claude/skills/ship': '-> ../../.agents/skills/ship' }),
    );
    expect(await synced({ ...team, [CLAUDE_SKILL]: skill() })).toEqual(
      only({ '.agents/skills/ship': '-> ../../.claude/skills/ship' }),
    );
  });

  it('takes an equal copy for a bridge, and names one that differs', async () => {
    const files = { ...team, [SHARED_SKILL]: skill() };
    expect(await synced({ ...files, [CLAUDE_SKILL]: skill() })).toEqual(only({}));
    const { changed, left } = await synced({ ...files, [CLAUDE_SKILL]: skill('', 'Publish.') });
    expect([changed, left]).toEqual([{}, [expect.stringContaining('the two differ')]]);
  });

  it.each([
    [SHARED_SKILL, skill('allowed-tools: Bash\n')],
    [SHARED_SKILL, skill('', 'Status: !`git status`')],
    [CLAUDE_SKILL, skill('disable-model-invocation: true\n')],
  ])('grants nothing through %s: %j', async (path, text) => {
    expect(await synced({ ...team, [path]: text })).toEqual(leftFor('grants nothing'));
  });

  it('passes over one that a Python package publishes', async () => {
    expect(await synced({ ...team, 'shop/__init__.py': '', [`shop/${SHARED_SKILL}`]: skill() })).toMatchObject({
      changed: {},
      left: [],
    });
  });

  it('names one that a tool finds and cannot read', async () => {
    const files = { ...using(['claude', 'copilot']), [CLAUDE_SKILL]: skill().replace('to ship', 'when: shipping') };
    expect(await synced(files)).toEqual(leftFor('does not take this file for a skill'));
  });

  it('makes no link that brings a finding', async () => {
    const files = { ...team, [CLAUDE_SKILL]: skill().replace(/description.*\n/, '') };
    expect(await synced(files)).toEqual(leftFor("through '.agents/skills/ship'"));
  });
});

it('writes nothing under --check and --dry-run', () =>
  withTree(
    { files: { ...using(['claude', 'gemini']), 'AGENTS.md': guide('Shop'), [SHARED_SKILL]: skill() } },
    async (root) => {
      const before = contents(root);
      expect((await agentlint(root, ['sync', '--check'])).code).toBe(1);
      const { code, stdout } = await agentlint(root, ['sync', '--dry-run']);
      expect([code, contents(root)]).toEqual([0, before]);
      execFileSync('git', ['init', '-q'], { cwd: root });
      execFileSync('git', ['apply'], { cwd: root, input: stdout });
      expect((await agentlint(root, ['sync', '--check'])).code).toBe(0);
    },
  ));

it('fails on a mistake in the config', () =>
  withTree({ files: { 'agentlint.json': { sync: { link: 'never' } }, 'AGENTS.md': guide('Shop') } }, async (root) => {
    expect(await agentlint(root, ['sync'])).toMatchObject({ code: 2, stderr: expect.stringContaining("'links'") });
  }));

it('is set up by init --sync, once', () =>
  withTree({ files: { 'nx.json': '{\n  // ours\n  "sync": { "globalGenerators": ["a:b"] }\n}\n' } }, async (root) => {
    await agentlint(root, ['init', '--sync']);
    const files = Object.fromEntries(contents(root));
    expect(files['nx.json']).toBe('{\n  // ours\n  "sync": { "globalGenerators": ["a:b", "agentlint:sync"] }\n}\n');
    expect(JSON.parse(files['agentlint.json']).sync).toEqual({});
    expect((await agentlint(root, ['init', '--sync'])).stdout).toContain('Already set up');
  }));
