import { lint } from '@agentlint/api';
import { testerFor, withTree } from '@agentlint/testing';
import { describe, expect, test } from 'vitest';
import rule from './unseen-instructions';

const tester = testerFor(rule);
const page = (text) => `# Title\n\n${text}\n`;
const SHARED = page('Keep changes small.');
const OWN = page('Plan before you edit.');
const BRIDGED = { 'AGENTS.md': SHARED, 'CLAUDE.md': '@AGENTS.md\n' };
const CODEX = { '.codex/config.toml': 'model = "x"\n' };
const GEMINI = { '.gemini/settings.json': {} };
const found = async (files, symlinks) =>
  (await tester.findings({ files, symlinks })).map(
    ({ file, line, severity, message }) => `${file}:${line} ${severity} ${message}`,
  );
const only = (pattern) => [expect.stringMatching(pattern)];

describe('Claude Code', () => {
  test('a CLAUDE.md hides the AGENTS.md beside it', async () => {
    expect(await found({ 'AGENTS.md': SHARED, 'CLAUDE.md': OWN })).toEqual([
      "CLAUDE.md:1 warning this file turns off the fallback to AGENTS.md, so Claude Code never sees 'AGENTS.md'",
    ]);
    const [finding] = await tester.findings({ files: { 'a/AGENTS.md': SHARED, 'a/.claude/CLAUDE.md': OWN } });
    expect(finding.help).toContain("'@../AGENTS.md'");
  });

  test.each([
    ['an import', { 'CLAUDE.md': `${OWN}\n@./AGENTS.md\n` }],
    ['an import of an import', { 'CLAUDE.md': '@docs/all.md\n', 'docs/all.md': '@../AGENTS.md\n' }],
    ['an import in a rule', { 'CLAUDE.md': OWN, '.claude/rules/shared.md': '@../../AGENTS.md\n' }],
    ['a link', { 'CLAUDE.md': page('The rest: [shared](./AGENTS.md#top).') }],
    ['a pointer in prose', { 'CLAUDE.md': page('Read `AGENTS.md` first.') }],
    [
      'a copy with another title, other line ends and more text',
      { 'CLAUDE.md': '# Claude\r\n\r\nKeep changes\r\nsmall.\r\n\r\nPlan.\r\n' },
    ],
    ['a pointer back', { 'CLAUDE.md': OWN, 'AGENTS.md': page('See CLAUDE.md.') }],
    ['having nothing to say', { 'CLAUDE.md': OWN, 'AGENTS.md': '# Title\n\n<!-- later -->\n' }],
    ['a team without Claude Code', { 'CLAUDE.md': OWN, 'agentlint.json': { platforms: ['codex'] } }],
  ])('%s bridges the two', async (_, files) => {
    expect(await found({ 'AGENTS.md': SHARED, ...files })).toEqual([]);
  });

  test("a package's AGENTS.md is an info where the team keeps rules for Claude Code", async () => {
    const files = { ...BRIDGED, 'api/AGENTS.md': OWN };
    expect(await found(files)).toEqual(only(/ warning Claude Code/));
    expect(await found({ ...files, '.claude/rules/api.md': page('Check roles.') })).toEqual(only(/ info Claude Code/));
  });

  test('a symbolic link either way bridges the two', async () => {
    expect(await found({ 'AGENTS.md': SHARED, ...CODEX }, { 'CLAUDE.md': 'AGENTS.md' })).toEqual([]);
    expect(await found({ 'CLAUDE.md': SHARED, ...CODEX }, { 'AGENTS.md': 'CLAUDE.md' })).toEqual([]);
  });

  test.each(['The generator writes AGENTS.md files.', '```\n@AGENTS.md\n```', '<!-- @AGENTS.md -->'])(
    '%j is no bridge',
    async (text) => {
      expect(await found({ 'AGENTS.md': SHARED, 'CLAUDE.md': page(text) })).toHaveLength(1);
    },
  );

  test("a package's lone AGENTS.md, at its first passage that is lost", async () => {
    const files = { ...BRIDGED, 'api/AGENTS.md': `${SHARED}\nCheck the role\nof the caller.\n` };
    expect(await found(files)).toEqual(
      only(/^api\/AGENTS.md:5 warning Claude Code never sees .*'CLAUDE.md' turns off/),
    );
    expect(await tester.marked({ files })).toEqual(['Check the role']);
    expect(await found({ ...files, 'CLAUDE.md': '@AGENTS.md @api/AGENTS.md\n' })).toEqual([]);
    expect(await found({ ...BRIDGED, '.cursor/AGENTS.md': OWN })).toEqual([]);
    expect(await found({ ...files, 'agentlint.json': { shipped: ['api'] } })).toEqual([]);
    expect(await found({ 'AGENTS.md': SHARED, 'api/AGENTS.md': OWN, '.claude/settings.json': {} })).toEqual([]);
  });

  test.each([
    ['Before you work in a package, read its `AGENTS.md`.', 0],
    ['Nested AGENTS.md files add to this one.', 0],
    ['Guides: `apps/<name>/AGENTS.md`', 0],
    ['| Area | Guide |\n| - | - |\n| API | `apps/api/AGENTS.md` |', 0],
    ['The web package has `apps/web/AGENTS.md`.', 1],
    ['Keep AGENTS.md short.', 1],
  ])('a root file with %j leaves %i unseen below it', async (text, count) => {
    expect(await found({ ...BRIDGED, 'AGENTS.md': page(text), 'apps/api/AGENTS.md': OWN })).toHaveLength(count);
  });

  test("a published guide is for the package's users, and a sample's is an info", async () => {
    expect(
      await found({ ...BRIDGED, 'ui/AGENTS.md': OWN, 'ui/package.json': { files: ['dist', 'AGENTS.md'] } }),
    ).toEqual([]);
    expect(await found({ ...BRIDGED, 'examples/shop/AGENTS.md': OWN })).toEqual(only(/ info /));
  });

  test('a guide that is pointed at may point further down', async () => {
    const files = {
      'AGENTS.md': page('See a/AGENTS.md.'),
      'a/AGENTS.md': page('See b/AGENTS.md.'),
      'a/b/AGENTS.md': OWN,
    };
    expect(await found({ ...BRIDGED, ...files })).toEqual([]);
  });

  test('a blank CLAUDE.md hides nothing, and a full guide of its own is an info', async () => {
    expect(await found({ 'AGENTS.md': SHARED, 'a/AGENTS.md': OWN, 'CLAUDE.md': '\n' })).toEqual([]);
    expect(await found({ 'AGENTS.md': SHARED, 'CLAUDE.md': OWN.repeat(40) })).toEqual(only(/^CLAUDE.md:1 info/));
    expect(await found({ 'AGENTS.md': SHARED.repeat(200), 'CLAUDE.md': OWN.repeat(40) })).toEqual(only(/ warning /));
  });

  test('a version without the fallback', async () => {
    const files = { 'agentlint.json': { toolVersions: { claude: '2.1.112' } }, 'AGENTS.md': SHARED };
    expect(await found({ ...files, '.claude/settings.json': {} })).toEqual(
      only(/^AGENTS.md:3 warning .*2.1.112 does not read/),
    );
    expect(await found({ ...files, 'CLAUDE.md': OWN })).toEqual(only(/^CLAUDE.md:1 warning version 2.1.112/));
    expect(await found({ ...files, ...BRIDGED })).toEqual([]);
    expect(await found(files)).toEqual([]);
  });

  test("a package's CLAUDE.md hides the root's lone AGENTS.md", async () => {
    expect(await found({ 'AGENTS.md': SHARED, 'api/CLAUDE.md': OWN, 'api/deep/CLAUDE.md': OWN })).toEqual(
      only(/^api\/CLAUDE.md:1 .*Claude Code, started here, never sees 'AGENTS.md'/),
    );
    expect(await found({ ...BRIDGED, 'api/CLAUDE.md': OWN })).toEqual([]);
    const guide = page('Check the role of each caller.\n'.repeat(200));
    expect(await found({ 'AGENTS.md': SHARED, 'api/CLAUDE.md': guide })).toEqual(only(/ info /));
  });

  test('a CLAUDE.local.md has the one finding for all that it hides', async () => {
    const packages = { 'a/AGENTS.md': page('A.'), 'b/AGENTS.md': page('B.'), 'CLAUDE.local.md': OWN };
    expect(await found({ ...packages, 'AGENTS.md': SHARED })).toEqual(only(/^CLAUDE.local.md:1 .*'AGENTS.md'$/));
    expect(await found(packages)).toEqual(only(/^CLAUDE.local.md:1 .*'a\/AGENTS.md'$/));
    expect(await found({ ...BRIDGED, 'CLAUDE.local.md': OWN })).toEqual([]);
  });

  test('an ignored CLAUDE.local.md counts only on request', async () => {
    const count = (text, local) =>
      withTree(
        { files: { 'AGENTS.md': SHARED, 'CLAUDE.local.md': text, '.gitignore': 'CLAUDE.local.md\n' } },
        async (cwd) => {
          return (await lint({ cwd, local, select: [rule.id], workers: 0 })).findings.length;
        },
      );
    expect([await count(OWN, false), await count(OWN, true), await count(page('See AGENTS.md.'), true)]).toEqual([
      0, 1, 0,
    ]);
  });
});

describe('the other tools', () => {
  test('an override hides AGENTS.md from Codex and Pi, even an empty one', async () => {
    expect(await found({ 'AGENTS.md': SHARED, 'AGENTS.override.md': '' })).toEqual(
      only(/^AGENTS.md:3 warning Codex never sees/),
    );
    expect(await found({ 'AGENTS.md': SHARED, 'AGENTS.override.md': OWN, '.pi/settings.json': {} })).toEqual(
      only(/Codex and Pi never see /),
    );
    expect(await found({ 'AGENTS.md': SHARED, 'AGENTS.override.md': `${SHARED}\nMore.\n` })).toEqual([]);
    expect(await found({ 'AGENTS.md': SHARED, 'AGENTS.override.md': OWN, '.gitignore': '*.override.md\n' })).toEqual(
      [],
    );
  });

  test('Gemini CLI with only AGENTS.md: one finding for the missing setting', async () => {
    const files = { 'AGENTS.md': SHARED, 'a/AGENTS.md': OWN };
    expect(await found({ ...files, ...GEMINI })).toEqual(only(/^AGENTS.md:3 warning Gemini CLI never sees/));
    expect(await found({ ...files, '.gemini/settings.json': { context: { fileName: ['AGENTS.md'] } } })).toEqual([]);
    expect(await found({ ...files, 'GEMINI.md': '@./AGENTS.md\n' })).toEqual(only(/^a\/AGENTS.md:3 warning/));
    expect(await found({ ...files, '.gemini/styleguide.md': OWN })).toEqual([]);
    expect(await found({ 'AGENTS.md': SHARED, 'GEMINI.md': OWN })).toEqual(only(/^AGENTS.md:3 info/));
  });

  test('Codex with only CLAUDE.md: one finding for the missing setting', async () => {
    const files = { 'CLAUDE.md': SHARED, 'a/CLAUDE.md': OWN };
    expect(await found(files)).toEqual([]);
    expect(await found({ ...files, ...CODEX })).toEqual(only(/^CLAUDE.md:3 warning Codex never sees/));
    expect(await found({ ...files, '.codex/config.toml': 'project_doc_fallback_filenames = ["CLAUDE.md"]\n' })).toEqual(
      [],
    );
  });

  test('a tool that only has installed commands or skills gets an info', async () => {
    const gemini = { 'AGENTS.md': SHARED, '.gemini/commands/plan.toml': 'prompt = "Plan."\n' };
    expect(await found(gemini)).toEqual(only(/ info Gemini CLI/));
    expect(await found({ ...gemini, 'agentlint.json': { platforms: ['gemini'] } })).toEqual(only(/ warning /));
    expect(await found({ 'CLAUDE.md': SHARED, '.codex/skills/a/SKILL.md': OWN })).toEqual(only(/ info Codex/));
  });

  test("another tool's file inside a package is an info", async () => {
    const files = { ...BRIDGED, ...CODEX, 'libs/ui/forms/CLAUDE.md': OWN };
    expect(await found(files)).toEqual(only(/ info Codex/));
    expect(await found({ ...files, 'libs/ui/forms/package.json': {} })).toEqual(only(/ info Codex/));
  });

  test('a file for each tool is no mistake, and the first speaks for a third tool', async () => {
    const files = { 'CLAUDE.md': SHARED, 'GEMINI.md': OWN };
    expect(await found(files)).toEqual([]);
    expect(await found({ ...files, ...CODEX })).toEqual(only(/^CLAUDE.md:3 warning Codex/));
    expect(await found({ 'GEMINI.md': OWN, '.claude/settings.json': {} })).toEqual(
      only(/^GEMINI.md:3 warning Claude Code/),
    );
  });

  test('OpenCode and Pi with both files: one finding for both directions', async () => {
    const tools = { 'opencode.json': {}, '.pi/settings.json': {} };
    const pair = { ...tools, 'AGENTS.md': SHARED, 'CLAUDE.md': OWN };
    expect(await found(pair)).toEqual(only(/never sees 'AGENTS.md', while OpenCode and Pi never see this one$/));
    expect(await found({ ...pair, 'agentlint.json': { platforms: ['pi'] } })).toEqual(
      only(/^CLAUDE.md:3 warning Pi never sees/),
    );
    expect(await found({ ...pair, 'CLAUDE.md': `${OWN}\n@AGENTS.md\n` })).toEqual([]);
    expect(await found({ ...tools, 'CLAUDE.md': OWN })).toEqual([]);
  });

  test('OpenCode skips a CLAUDE.md below an AGENTS.md, unless its config lists it', async () => {
    const files = { ...BRIDGED, 'a/CLAUDE.md': OWN, '.pi/settings.json': {} };
    expect(await found({ ...files, 'opencode.json': {} })).toEqual(only(/^a\/CLAUDE.md:3 info OpenCode never sees/));
    expect(await found({ ...files, 'opencode.json': { instructions: ['CLAUDE.md'] } })).toEqual([]);
  });
});
