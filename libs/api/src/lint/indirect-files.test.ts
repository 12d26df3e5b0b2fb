import { describe, expect, it } from 'vitest';
import { withTree } from '../testing/temporary-tree';
import { lint } from './lint';
import { listFiles } from './list-files';
import { recordBaseline } from './record-baseline';

const skill = (body = 'Ship it.', header = 'name: ship\ndescription: Use to ship') =>
  `---\n${header}\n---\n\n${body}\n`;
const DEAD_LINK = 'See [the steps](steps.md).';
const run = (tree, options) => withTree(tree, (cwd) => lint({ cwd, ...options }));
const shown = ({ findings }) => findings.map(({ file, severity, rule }) => `${file} ${severity} ${rule}`);
const found = async (files, options) => shown(await run({ files }, options));
const kinds = ({ files }) => Object.fromEntries(files.map(({ file, kind }) => [file, kind]));

describe('files that lie where no tool looks', () => {
  it('are known by their names, unless a tool reads them there', async () => {
    const paths = [
      'a/SKILL.md',
      'b.c.agent.md',
      'd/e.instructions.md',
      'f.prompt.md',
      'agent.md',
      '.github/agents/g.agent.md',
    ];
    expect(kinds(await run({ files: Object.fromEntries(paths.map((path) => [path, skill()])) }))).toEqual({
      'a/SKILL.md': 'loose-skill',
      'b.c.agent.md': 'loose-copilot-agent',
      'd/e.instructions.md': 'loose-copilot-rule',
      'f.prompt.md': 'loose-copilot-prompt',
      '.github/agents/g.agent.md': 'copilot-agent',
    });
  });

  it('answer for their own links, and not for this repository', async () => {
    const files = {
      'package.json': { scripts: {} },
      'src/a.ts': '',
      'lib/ship/SKILL.md': skill(`${DEAD_LINK}\n\nRun \`npm run dev\` on \`src/b.ts\`.`),
    };
    expect(await found(files)).toEqual(['lib/ship/SKILL.md warning drift/bundled-file-missing']);
  });

  it('get no error for what only some tools refuse', async () => {
    const report = await run({
      files: {
        '.codex/config.toml': '',
        '.pi/settings.json': {},
        'lib/a/SKILL.md': skill('Text.', 'name: other\ndescription: Use when: it is due\ntriggers: [ship]'),
        'lib/b/SKILL.md': 'Text.\n',
        'lib/c/SKILL.md': skill('Text.', 'name: {{name}}\ndescription: {{description}}'),
        'lib/d/SKILL.md': 'Text.\n',
        'lib/d/SKILL.md.meta.json': { name: 'd' },
        'agents/a.agent.md': skill('Text.', 'description: Plans\nmode: subagent\n# ---\nname: ship'),
        'agents/c.agent.md': skill('Text.', 'name: c'),
        'agents/b.agent.md': skill(),
        'src/review.agent.md': 'Review.\n',
        'build.instructions.md': 'Build.\n',
      },
    });
    expect(shown(report)).toEqual([
      'agents/c.agent.md warning agents/missing-description',
      'lib/b/SKILL.md warning skills/missing-frontmatter',
    ]);
  });
});

it.each(['.agents/rules/a/style.mdc', '.rulesync/rules/style.md', '.rulesync/skills/ship/SKILL.md'])(
  '%s is a source, and speaks of this repository',
  async (path) => {
    const files = { 'package.json': { scripts: { test: 'x' } }, [path]: skill('Run `npm run unit`.') };
    expect(await found(files)).toEqual([`${path} warning drift/script-missing`]);
  },
);

describe('an imported file', () => {
  const files = {
    'package.json': { scripts: { test: 'x' } },
    'apps/web/CLAUDE.md': '# Web\n\n@../../docs/index.md\n',
    'apps/api/GEMINI.md': '# Api\n\n@../../docs/testing.md\n',
    'docs/index.md': '@testing.md\n',
    'docs/testing.md': 'Run `npm run unit`.\n',
    'docs/other.md': 'Run `npm run unit`.\n',
  };

  it.each([[[]], [['docs']], [['docs/testing.md']], [['apps', 'docs']]])(
    'is checked once in a run on %j',
    async (paths) => {
      const report = await run({ files }, { paths });
      expect(shown(report)).toEqual(['docs/testing.md warning drift/script-missing']);
      expect(report.skipped).toEqual([]);
      expect(kinds(await withTree({ files }, (cwd) => listFiles({ cwd, paths })))).toEqual(kinds(report));
    },
  );

  it('is left out of a run on its importer', async () => {
    expect(await found(files, { paths: ['apps'] })).toEqual([]);
  });

  it('does not let a broken config elsewhere fail a run on its folder', async () => {
    const elsewhere = {
      'x/agentlint.json': { plugins: ['./gone.cjs'] },
      'x/CLAUDE.md': '# X\n',
      'y/agentlint.json': '{',
    };
    expect((await run({ files: { ...files, ...elsewhere } }, { paths: ['docs'] })).failures).toBeUndefined();
  });

  it('can be ignored', async () => {
    const report = await run({ files: { ...files, '.agentlintignore': 'testing.md\n' } });
    expect(report).toMatchObject({ findings: [], skipped: [{ file: 'docs/testing.md' }] });
  });

  it("keeps its pack's rules", async () => {
    const rules = await found({ ...files, 'docs/testing.md': '---\ndoctype: guide\n---\n\nRun `npm run unit`.\n' });
    expect(rules).toEqual(
      expect.arrayContaining([
        'docs/testing.md error docs/field-missing',
        'docs/testing.md warning drift/script-missing',
      ]),
    );
  });

  it('is searched for secrets whatever its type, and a README is not held to commands', async () => {
    const token = `ghp_${'Zq8Lm3Xv7Rt1Yb5Nc9Kd2Hf6Gj4Ps0Wa'}Ue7i`;
    const tree = {
      'package.json': { scripts: {} },
      'CLAUDE.md': '# A\n\n@ci.yml\n@README.md\n',
      'ci.yml': `token: ${token}\n`,
      'README.md': 'Run `npm run dev`.\n',
    };
    expect(await found(tree)).toEqual(['ci.yml error security/secret']);
  });
});

describe('test input', () => {
  const files = {
    'tests/fixtures/a/.mcp.json': '{',
    'tests/fixtures/a/testdata/.mcp.json': '{',
    'tests/fixtures/b/agentlint.json': '{',
  };

  it('is listed as skipped, and fails nothing', async () => {
    const report = await run({ files });
    expect(report.failures).toBeUndefined();
    expect(report).toMatchObject({ files: [], skipped: [{ reason: 'in a folder of test input' }, {}] });
  });

  it.each(['tests/fixtures/a', 'tests/fixtures/a/.mcp.json'])('is checked where %s is named', async (path) => {
    expect(await found(files, { paths: [path] })).toEqual(['tests/fixtures/a/.mcp.json error syntax/invalid-json']);
    expect(await found(files, { paths: ['tests/fixtures/a/.mcp.json'], respectIgnores: true })).toEqual([]);
  });

  it('is not a skill or a command of that name, nor a folder of tests', async () => {
    const paths = [
      '.claude/skills/fixtures/SKILL.md',
      'skills/fixtures/SKILL.md',
      '.claude/commands/fixtures/a.md',
      'tests/AGENTS.md',
      'light-fixtures/AGENTS.md',
    ];
    expect((await run({ files: Object.fromEntries(paths.map((path) => [path, skill()])) })).skipped).toEqual([]);
  });
});

it.each([
  [['dist', 'AGENTS.md'], 'AGENTS.md', 0],
  [['./.claude/'], '.claude/rules/a.md', 0],
  [['.claude', '!.claude/rules'], '.claude/rules/a.md', 1],
  [['src'], 'src/AGENTS.md', 1],
  [['**/*.md'], 'AGENTS.md', 1],
])('where a package publishes %j, %s gets %i findings', async (published, path, count) => {
  const files = {
    'kit/package.json': { files: published, scripts: { build: 'x' } },
    [`kit/${path}`]: '# Kit\n\nRun `npm run serve`.\n',
  };
  expect((await found(files)).filter((one) => one.includes('drift/'))).toHaveLength(count);
});

it("names 'shipped' in the help where it would silence the finding", async () => {
  const text = `# A\n\nRun \`npm run serve\`. ${DEAD_LINK}\n`;
  const { findings } = await run(
    { files: { 'package.json': { scripts: { build: 'x' } }, 'AGENTS.md': text, 'kit/AGENTS.md': text } },
    { select: ['drift'] },
  );
  expect(findings.map(({ help }) => help.includes("'shipped'"))).toEqual([false, false, true, false]);
});

describe('a file that several links reach', () => {
  const folders = { '.claude/skills': '../.agents/skills', '.cursor/skills': '../.agents/skills' };
  const shared = { files: { '.agents/skills/ship/SKILL.md': skill(DEAD_LINK) }, symlinks: folders };

  it('is reported under its real path, or under the link that is named', async () => {
    expect(shown(await run(shared))).toEqual(['.agents/skills/ship/SKILL.md warning drift/bundled-file-missing']);
    expect(shown(await run(shared, { paths: ['.claude'] }))).toEqual([
      '.claude/skills/ship/SKILL.md warning drift/bundled-file-missing',
    ]);
  });

  it('is reported under the first link where only links are linted', async () => {
    const tree = {
      files: { 'ai/guide.md': `# Guide\n\n${DEAD_LINK}\n` },
      symlinks: { 'AGENTS.md': 'ai/guide.md', 'CLAUDE.md': 'ai/guide.md' },
    };
    expect(shown(await run(tree))).toEqual(['AGENTS.md warning drift/link-missing']);
  });

  it('is reported where the mistake is gravest', async () => {
    const tree = {
      files: { 'lib/ship/SKILL.md': skill('Text.', 'name: ship') },
      symlinks: { '.cursor/skills': '../lib' },
    };
    expect(shown(await run(tree))).toEqual(['.cursor/skills/ship/SKILL.md error skills/missing-description']);
  });

  it('is hidden under every path by a baseline', () =>
    withTree(
      {
        files: { ...shared.files, 'web/package.json': {} },
        symlinks: { ...folders, 'web/.claude/skills': '../../.agents/skills' },
      },
      async (cwd) => {
        expect(shown(await lint({ cwd }))).toHaveLength(1);
        await recordBaseline({ cwd });
        expect(shown(await lint({ cwd }))).toEqual([]);
      },
    ));
});

it.each([
  ['hooks', '.claude/settings.json', '{', 'syntax/invalid-json'],
  ['mcp', '.mcp.json', '{', 'syntax/invalid-json'],
  ['skills', '.claude/skills/a/SKILL.md', '---\nname: a\n\nText.\n', 'frontmatter/unclosed'],
  ['agents', '.claude/agents/a.md', '\0\0\0', 'file/binary'],
])('selecting %s fails on a %s that cannot be read', async (area, path, text, rule) => {
  const files = { [path]: text, '.lsp.json': '{' };
  expect(await found(files, { select: [area] })).toEqual([`${path} error ${rule}`]);
  expect(await found(files, { select: [area], ignore: [rule] })).toEqual([]);
  expect(await found(files, { select: ['drift'] })).toEqual([]);
});
