import { describeContext } from '@agentlint/api';
import { FAKE_TOKEN, withTree } from '@agentlint/testing';
import { describe, expect, it } from 'vitest';

/** Each file gets a text of its own. */
const pages = (...paths) => Object.fromEntries(paths.map((path) => [path, `About ${path}\n`]));

function load(tool, directory, files, { symlinks, local } = {}) {
  return withTree({ files: { 'nx.json': {}, ...files }, symlinks }, (cwd) => {
    const [context] = describeContext({ cwd, directory, platforms: [tool], local }).contexts;
    const at = (time) => context.files.filter(({ when }) => when === time).map(({ file }) => file);
    const left = Object.fromEntries(context.shadowed.map(({ file, reason }) => [file, reason]));
    return { ...context, start: at('start'), later: at('on-demand'), left };
  });
}

describe('Claude Code', () => {
  it('loads each folder in order, each import once and after its importer', async () => {
    const files = {
      ...pages(
        'CLAUDE.local.md',
        '.claude/CLAUDE.md',
        '.claude/rules/a/b.md',
        '.claude/rules/c.mdc',
        'docs/two.md',
        'api/AGENTS.md',
        'web/CLAUDE.md',
      ),
      'CLAUDE.md': '@docs/one.md and `@api/AGENTS.md`\n',
      'docs/one.md': '@two.md @../CLAUDE.md\n',
      'api/CLAUDE.md': '@../docs/two.md\n',
    };
    const context = await load('claude', '.', files);
    expect(context.start).toEqual([
      'CLAUDE.md',
      'docs/one.md',
      'docs/two.md',
      '.claude/CLAUDE.md',
      '.claude/rules/a/b.md',
      'CLAUDE.local.md',
    ]);
    expect(context.later).toEqual(['api/CLAUDE.md', 'web/CLAUDE.md']);
    expect(context.files[2]).toMatchObject({ importedBy: 'docs/one.md', reason: 'imported on line 1' });
    expect(Object.keys(context.left)).toEqual(['.claude/rules/c.mdc', 'api/AGENTS.md']);
  });

  it('leaves out what needs approval: imports and linked rules outside the starting folder', async () => {
    const files = { ...pages('AGENTS.md', 'a/in.md', 'team.md'), 'CLAUDE.md': '@AGENTS.md @a/in.md\n' };
    const { start, left } = await load('claude', 'a', files, {
      symlinks: { '.claude/rules/team.md': '../../team.md' },
    });
    expect(start).toEqual(['CLAUDE.md', 'a/in.md']);
    for (const file of ['AGENTS.md', '.claude/rules/team.md']) expect(left[file]).toMatch(/approved/);
  });

  it.each([
    ['blank', { 'CLAUDE.md': ' \r\n' }],
    ['only a comment', { 'CLAUDE.md': '<!-- later -->\n' }],
    ['excluded', { 'CLAUDE.md': 'Go.\n', '.claude/settings.json': { claudeMdExcludes: ['**/CLAUDE.md'] } }],
  ])('keeps the fallback, after the rules, where CLAUDE.md is %s', async (_, files) => {
    const { start } = await load('claude', '.', { ...pages('AGENTS.md', '.claude/rules/a.md'), ...files });
    expect(start).toEqual(['.claude/rules/a.md', 'AGENTS.md']);
  });

  it("goes by each imported file's own paths in a rule", async () => {
    const scoped = (glob, body) => `---\npaths: "${glob}"\n---\n${body}\n`;
    const files = {
      ...pages('plain.md'),
      'narrow.md': scoped('lib/**', 'Go.'),
      '.claude/rules/all.md': scoped('**', '@../../narrow.md'),
      '.claude/rules/src.md': scoped('src/**', '@../../plain.md'),
    };
    expect(await load('claude', '.', files)).toMatchObject({
      start: ['.claude/rules/all.md', 'plain.md'],
      later: ['narrow.md', '.claude/rules/src.md'],
    });
  });

  it.each([
    ['2.0.77', ['CLAUDE.md', 'type.mdx', '.claude/CLAUDE.md']],
    ['2.1.30', ['CLAUDE.md', '.claude/CLAUDE.md']],
    ['2.1.112', ['CLAUDE.md', 'part.md']],
    ['2.1.358', ['CLAUDE.md', 'part.md', 'comma.md']],
  ])('follows version %s', async (claude, start) => {
    const files = {
      ...pages('type.mdx', 'part.md', 'comma.md', '.claude/CLAUDE.md'),
      'CLAUDE.md': '@type.mdx @part.md#top @comma.md, then\n',
      '.claude/settings.json': { claudeMdExcludes: ['**/.claude/CLAUDE.md'] },
      'agentlint.json': { toolVersions: { claude } },
    };
    expect((await load('claude', '.', files)).start).toEqual(start);
  });

  it('stops after four imports', async () => {
    const chain = Object.fromEntries([1, 2, 3, 4, 5].map((hop) => [`${hop}.md`, `@${hop + 1}.md\n`]));
    const { start, left } = await load('claude', '.', { ...chain, 'CLAUDE.md': '@1.md\n' });
    expect([start.at(-1), left]).toEqual(['4.md', { '5.md': 'more than 4 imports deep' }]);
  });

  it('falls back to AGENTS.md, further down too, unless a CLAUDE.md is beside it', async () => {
    const files = {
      ...pages('AGENTS.md', 'a/AGENTS.md', 'b/AGENTS.md', 'b/CLAUDE.md'),
      '.claude/rules/ts.md': '---\npaths: ["**/*.ts"]\n---\nTypes.\n',
    };
    expect(await load('claude', '.', files)).toMatchObject({
      start: ['AGENTS.md'],
      later: ['a/AGENTS.md', 'b/CLAUDE.md', '.claude/rules/ts.md'],
    });
    expect((await load('claude', 'b', files)).start).toEqual(['b/CLAUDE.md']);
  });

  it("takes claudeMdExcludes from the starting folder's settings alone", async () => {
    const files = {
      ...pages('CLAUDE.md', 'a/CLAUDE.md', 'a/b/CLAUDE.md'),
      'a/.claude/settings.json': { claudeMdExcludes: ['**/a/CLAUDE.md'] },
    };
    expect(await load('claude', 'a', files)).toMatchObject({
      start: ['CLAUDE.md'],
      left: { 'a/CLAUDE.md': 'claudeMdExcludes matches it' },
    });
    const below = await load('claude', 'a/b', files);
    expect(below.start).toHaveLength(3);
    expect(below.left).toEqual({ 'a/.claude/settings.json': "only the starting folder's settings apply" });
  });

  it('does not count frontmatter or comments, and skips a file over 4 MiB', async () => {
    const files = {
      '.claude/rules/a.md': '---\nowner: x\n---\nGo.\n\n<!-- why -->',
      'CLAUDE.md': 'x'.repeat(4 * 1024 * 1024 + 1),
    };
    expect(await load('claude', '.', files)).toMatchObject({
      bytes: 5,
      tokens: 2,
      left: { 'CLAUDE.md': 'it is over 4 MiB' },
    });
  });

  it('follows links among the rules, and comes out of a circle', async () => {
    const symlinks = { '.claude/rules/team': '../../shared', 'shared/again': '.', 'CLAUDE.md': 'AGENTS.md' };
    const { start, shadowed } = await load('claude', '.', pages('shared/a.md', 'AGENTS.md'), { symlinks });
    expect([start, shadowed]).toEqual([['CLAUDE.md', '.claude/rules/team/a.md'], []]);
  });

  it('counts an ignored CLAUDE.local.md on request', async () => {
    const files = { ...pages('AGENTS.md', 'CLAUDE.local.md', 'a/x.md'), '.gitignore': 'CLAUDE.local.md\n' };
    expect((await load('claude', 'a', files)).start).toEqual(['AGENTS.md']);
    expect((await load('claude', 'a', files, { local: true })).start).toEqual(['CLAUDE.local.md']);
  });
});

describe('Codex', () => {
  it('cuts the file that crosses the limit, and drops those below', async () => {
    const files = {
      '.codex/config.toml': 'project_doc_max_bytes = 10',
      'AGENTS.md': 'éé\n',
      'a/AGENTS.md': 'abc\ndef\n',
      'a/b/AGENTS.md': 'lost\n',
    };
    expect(await load('codex', 'a/b', files)).toMatchObject({
      bytes: 10,
      limit: 10,
      files: [{ bytes: 5 }, { bytes: 5, truncated: true, cutAtLine: 2, lostBytes: 3 }],
      shadowed: [{ file: 'a/b/AGENTS.md', lostBytes: 5 }],
    });
  });

  it('takes one file a folder: a blank override hides the rest, and fallback names come last', async () => {
    const files = {
      ...pages('AGENTS.md', 'a/TEAM.md', 'a/CLAUDE.md', 'a/docs/x.md', 'a/b/AGENTS.md'),
      'AGENTS.override.md': '\n',
      '.codex/config.toml': 'project_doc_fallback_filenames = ["docs/x.md", "TEAM.md", "CLAUDE.md"]',
    };
    expect(await load('codex', 'a', files)).toMatchObject({
      start: ['a/TEAM.md'],
      later: [],
      left: { 'AGENTS.md': 'AGENTS.override.md beside it comes first' },
    });
  });
});

describe('Cursor', () => {
  const rule = (header) => `---\n${header}\n---\nGo.\n`;

  it('sorts rules by their mode', async () => {
    const files = {
      ...pages('.cursorrules', 'a/.cursorrules', '.cursor/rules/bare.mdc', '.cursor/rules/plain.md'),
      '.cursor/rules/always.mdc': rule('alwaysApply: true\nglobs: *.ts'),
      '.cursor/rules/globs.mdc': rule('globs: *.ts, *.{js,jsx}'),
      '.cursor/rules/quoted.mdc': rule('alwaysApply: "true"'),
      'a/.cursor/rules/deep.mdc': rule('alwaysApply: true'),
    };
    const { start, files: loaded, left } = await load('cursor', '.', files);
    expect(start).toEqual(['.cursorrules', '.cursor/rules/always.mdc']);
    expect(loaded.slice(2).map(({ reason }) => reason)).toEqual([
      "for files that match '*.ts, *.{js,jsx}'",
      'only when someone attaches it',
      'when a file in its folder is read',
    ]);
    expect(Object.keys(left)).toEqual(['.cursor/rules/bare.mdc', '.cursor/rules/plain.md', 'a/.cursorrules']);
  });

  it('drops copies of a file above, not of a sibling, and honours .cursorignore and its limit', async () => {
    const files = {
      'AGENTS.md': 'x'.repeat(102_401),
      'a/AGENTS.md': 'Same',
      'a/CLAUDE.md': 'Same',
      'b/AGENTS.md': 'Same',
      'c/AGENTS.md': 'C',
      '.cursorignore': 'c/\n',
    };
    expect(await load('cursor', '.', files)).toMatchObject({
      bytes: 102_400,
      later: ['a/AGENTS.md', 'b/AGENTS.md'],
      left: { 'a/CLAUDE.md': 'it is identical to a/AGENTS.md', 'c/AGENTS.md': '.cursorignore matches it' },
    });
  });

  it('repeats no secret from a header', async () => {
    const context = await load('cursor', '.', { '.cursor/rules/a.mdc': rule(`globs: ${FAKE_TOKEN}`) });
    expect(context.later).toHaveLength(1);
    expect(JSON.stringify(context)).not.toContain(FAKE_TOKEN.slice(8, 20));
  });
});

describe('Gemini CLI', () => {
  it('adds the names of context.fileName, and loads one file under two names once', async () => {
    const files = {
      ...pages('AGENTS.md', 'style.md', 'a/b/AGENTS.md'),
      'a/GEMINI.md': '@../style.md\n',
      'a/.gemini/settings.json': { context: { fileName: ['AGENTS.md'] } },
    };
    expect(await load('gemini', 'a', files, { symlinks: { 'GEMINI.md': 'AGENTS.md' } })).toMatchObject({
      start: ['AGENTS.md', 'a/GEMINI.md', 'style.md'],
      later: ['a/b/AGENTS.md'],
      shadowed: [],
    });
  });

  it('takes no settings from above the starting folder', async () => {
    const files = { ...pages('a/AGENTS.md'), '.gemini/settings.json': { context: { fileName: 'AGENTS.md' } } };
    const { start, left } = await load('gemini', 'a', files);
    expect([start, Object.keys(left)]).toEqual([[], ['.gemini/settings.json', 'a/AGENTS.md']]);
  });

  it('starts at the nearest boundary marker', async () => {
    const files = {
      ...pages('GEMINI.md', 'a/GEMINI.md', 'a/ROOT', 'a/b/GEMINI.md'),
      'a/b/.gemini/settings.json': { context: { memoryBoundaryMarkers: ['ROOT'] } },
    };
    expect((await load('gemini', 'a/b', files)).start).toEqual(['a/GEMINI.md', 'a/b/GEMINI.md']);
  });
});

describe('OpenCode', () => {
  it('takes every file of the first name, and further down the first name in each folder', async () => {
    const files = pages('AGENTS.md', 'a/CLAUDE.md', 'a/b/CLAUDE.md', 'a/b/CONTEXT.md');
    const { start, later, left } = await load('opencode', 'a', files);
    expect([start, later, Object.keys(left)]).toEqual([
      ['AGENTS.md'],
      ['a/b/CLAUDE.md'],
      ['a/CLAUDE.md', 'a/b/CONTEXT.md'],
    ]);
  });

  it("adds up the configs' instructions, tried from the starting folder upward", async () => {
    const files = {
      ...pages('docs/a.md', 'docs/b.md', 'a/NOTES.md', 'NOTES.md'),
      'opencode.json':
        '{ "instructions": ["./docs/*.md", "https://example.com/x.md", "../out.md",], "snapshot": {env:SNAP} }',
      'a/.opencode/opencode.jsonc': { instructions: ['NOTES.md'] },
    };
    expect((await load('opencode', 'a', files)).start).toEqual(['docs/a.md', 'docs/b.md', 'a/NOTES.md', 'NOTES.md']);
  });
});

it("Pi takes the starting folder's system prompt, then one file a folder without its byte order mark", async () => {
  const files = {
    ...pages('.pi/SYSTEM.md', 'SYSTEM.md', 'a/.pi/APPEND_SYSTEM.md', 'a/AGENTS.md', 'a/CLAUDE.md', 'a/b/AGENTS.md'),
    'CLAUDE.md': '\uFEFFGo',
  };
  const { start, later, left, files: loaded } = await load('pi', 'a', files);
  expect([start, later, loaded[1].bytes]).toEqual([['a/.pi/APPEND_SYSTEM.md', 'CLAUDE.md', 'a/AGENTS.md'], [], 2]);
  expect(Object.keys(left)).toEqual(['.pi/SYSTEM.md', 'SYSTEM.md', 'a/CLAUDE.md']);
});

it("Copilot reads every tool's file, drops copies, and skips the instructions of the folders between", async () => {
  const scoped = (glob) => `---\napplyTo: "${glob}"\n---\nGo.\n`;
  const files = {
    ...pages('style.md', 'other.md', 'AGENTS.md', 'a/b/x.ts', '.github/instructions/plain.md'),
    '.github/copilot-instructions.md': '@../style.md\n',
    'CLAUDE.md': 'About AGENTS.md\n',
    'GEMINI.md': '@other.md\n',
    '.github/instructions/all.instructions.md': scoped('**'),
    '.github/instructions/py.instructions.md': scoped('**/*.py'),
    'a/.github/instructions/mid.instructions.md': scoped('**'),
  };
  const { start, later, left } = await load('copilot', 'a/b', files);
  expect(start).toEqual([
    '.github/copilot-instructions.md',
    'style.md',
    'AGENTS.md',
    'GEMINI.md',
    '.github/instructions/all.instructions.md',
  ]);
  expect(later).toEqual(['.github/instructions/py.instructions.md']);
  expect(Object.keys(left)).toEqual([
    'CLAUDE.md',
    '.github/instructions/plain.md',
    'a/.github/instructions/mid.instructions.md',
  ]);
});

it('Copilot finds its files in any letter case, and imports in brackets and quotes', async () => {
  const files = { ...pages('a.md', 'b.md', 'c.md', 'x/Claude.md'), 'agents.md': '(@a.md) "@b.md" `@c.md`\n' };
  expect(await load('copilot', '.', files)).toMatchObject({
    start: ['agents.md', 'a.md', 'b.md'],
    later: ['x/Claude.md'],
  });
});
