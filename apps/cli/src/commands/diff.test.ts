import fs from 'node:fs';
import { join } from 'node:path';
import { FAKE_TOKEN } from '@agentlint/testing';
import { agentlint } from '@agentlint/testing/command';
import { withRepository } from '@agentlint/testing/repository';
import MarkdownIt from 'markdown-it';
import { expect, it } from 'vitest';

const SETTINGS = '.claude/settings.json';
const FILES = {
  'CLAUDE.md': '# Shop\n\nPrices are in `src/pricing/rates.ts`.\n',
  'src/pricing/rates.ts': 'export const rates = [1, 2, 3];\n',
  [SETTINGS]: { permissions: { deny: ['Bash(git push *)'] } },
};
const WIDER = { [SETTINGS]: { permissions: { allow: ['Bash(curl *)', 'Bash(make *)'] } } };

/** A repository on the branch `work`, whose `main` has these files. */
const onBranch = (use, files = {}) =>
  withRepository({ files: { ...FILES, ...files } }, (repository) => {
    repository.git('checkout', '-qb', 'main');
    repository.commit();
    repository.git('checkout', '-qb', 'work');
    return use(repository, (...args) => agentlint(repository.root, ['diff', ...args]));
  });

it('says the same of the working tree and of a commit that is not checked out, and nothing of what main did since', () =>
  onBranch(async ({ write, git, commit }, diff) => {
    expect((await diff()).stdout).toBe('No change to what agents are told or may do.\n');
    write({ ...WIDER, '.claude/rules/style.md': 'Be brief.\n'.repeat(40) });
    git('mv', 'src/pricing', 'src/billing');
    const { stdout } = await diff();
    expect(stdout).toMatchInlineSnapshot(`
      ".claude/settings.json:4: widened: allows 'curl *' [Claude Code]
      .claude/settings.json:4: widened: no longer denies 'git push *' [Claude Code]
      .claude/settings.json:5: widened: allows 'make *' [Claude Code]
      CLAUDE.md:3: broken: names 'src/pricing/rates.ts', which is now 'src/billing/rates.ts' [Claude Code]
      .claude/rules/style.md:1: changed: adds instructions (+40 lines) [Claude Code]
      Claude Code in .: +100 tokens at the start (12 to 112)

      3 widened, 1 broken, 1 changed, +100 tokens
      "
    `);
    commit();
    git('checkout', '-q', 'main');
    write({ '.mcp.json': { mcpServers: { db: { command: 'db' } } } });
    commit();
    expect((await diff('--head', 'work')).stdout).toBe(stdout);
    expect((await diff('--head', 'work', '--format', 'markdown')).stdout.replace(/[\da-f]{7}\./, 'BASE.'))
      .toMatchInlineSnapshot(`
      "### agentlint: 3 widened, 1 broken, 1 changed, +100 tokens

      #### Widened: agents may do more, or less is checked

      - \`.claude/settings.json\` · _Claude Code_
        - allows \`curl *\`, \`make *\`
        - no longer denies \`git push *\`

      #### Broken: instructions name what is gone

      - \`CLAUDE.md\` names \`src/pricing/rates.ts\`, which is now \`src/billing/rates.ts\` · _Claude Code_

      #### Changed: agents are told something else

      - \`.claude/rules/style.md\` adds instructions (+40 lines) · _Claude Code_

      #### Tokens of instructions in every prompt

      | Tool | Started in | Before | After | Change |
      | --- | --- | --: | --: | --: |
      | Claude Code | the root | 12 | 112 | **+100** |

      <sub>Compared with BASE.</sub>
      "
    `);
  }));

it('exits 1 only when asked to, and 2 for a mistake', () =>
  onBranch(async ({ write }, diff) => {
    write({ ...WIDER, '.claude/rules/style.md': 'Be brief.\n'.repeat(40) });
    const lines = [
      '--json',
      '--fail-on widened',
      '--fail-on broken,narrowed',
      '--max-added-tokens 99',
      '--max-added-tokens 100',
    ];
    const mistakes = ['--fail-on widend', '--max-added-tokens many', '--base nowhere', '--base=--output=x'];
    const codes = [];
    for (const line of [...lines, ...mistakes]) codes.push((await diff(...line.split(' '))).code);
    expect(codes).toEqual([0, 1, 0, 1, 0, 2, 2, 2, 2]);
  }));

it('names the changes that fail it, unless their rows are on the terminal', () =>
  onBranch(async ({ write, git }, diff) => {
    write(WIDER);
    git('mv', 'src/pricing', 'src/billing');
    const named =
      '--fail-on broken finds 1 change:\n' +
      "  CLAUDE.md:3: broken: names 'src/pricing/rates.ts', which is now 'src/billing/rates.ts'\n";
    expect(await diff('--fail-on', 'broken', '--output', 'review.md')).toEqual({
      code: 1,
      stdout: '',
      stderr: `${named}The whole review is in review.md.\n`,
    });
    expect((await diff('--fail-on', 'broken', '--json')).stderr).toBe(named);
    expect((await diff('--fail-on', 'broken')).stderr).toBe('--fail-on broken finds 1 change.\n');
    expect(await diff('--fail-on', 'narrowed', '--output', 'review.md')).toEqual({ code: 0, stdout: '', stderr: '' });
  }));

it('names at most 20 failing changes, as plain text', () =>
  onBranch(async ({ write }, diff) => {
    const allow = Array.from({ length: 22 }, (_, index) => `Bash(tool${index}\u001b[2J *)`);
    write({ [SETTINGS]: { permissions: { ...FILES[SETTINGS].permissions, allow } } });
    const { stderr } = await diff('--fail-on', 'widened', '--output', 'review.md');
    expect(stderr.split('\n').slice(21)).toEqual(['  and 2 more', 'The whole review is in review.md.', '']);
    expect(stderr).not.toContain('\u001b');
  }));

it("takes the base from NX_BASE or the trunk's nx.json, and not from the branch's", () =>
  onBranch(
    async ({ root, write, git, commit }, diff) => {
      write({ 'AGENTS.md': 'On develop.\n' });
      commit();
      git('branch', 'develop');
      write({ ...WIDER, 'nx.json': { defaultBase: 'work' } });
      commit();
      const { stdout } = await diff();
      expect(stdout).toMatch(/allows 'curl \*'[^]*changes 'defaultBase'/);
      expect(stdout).not.toContain('AGENTS.md');
      expect((await agentlint(root, ['diff'], { env: { NX_BASE: 'main' } })).stdout).toContain('AGENTS.md');
    },
    { 'nx.json': { defaultBase: 'develop' } },
  ));

it('finds main under origin, and says how to deepen a shallow clone', () =>
  onBranch(async ({ write, commit, clone }) => {
    write(WIDER);
    commit();
    expect((await agentlint(clone().root, ['diff'])).stdout).toContain("allows 'curl *'");
    for (const options of [['--depth=1'], ['--depth=1', '--no-single-branch']]) {
      const { code, stderr } = await agentlint(clone(...options).root, ['diff']);
      expect([code, stderr]).toEqual([2, expect.stringContaining('git fetch --unshallow')]);
    }
  }));

it('reviews a workspace below the top of the repository, with paths from the current folder', () =>
  onBranch(
    async ({ root, write }) => {
      write({ ...WIDER, [`web/${SETTINGS}`]: { permissions: { allow: ['Read'] } } });
      const { changes } = JSON.parse((await agentlint(join(root, 'web/src'), ['diff', '--json'])).stdout);
      expect(changes).toMatchObject([{ file: `../${SETTINGS}`, directories: ['..'], summary: "allows 'Read'" }]);
    },
    { 'web/nx.json': {}, 'web/src/a.ts': '', [`web/${SETTINGS}`]: {} },
  ));

it("reports a submodule among a tool's files, though .gitmodules says to ignore it", () =>
  onBranch(async ({ write, git, commit }, diff) => {
    write({ '.gitmodules': '[submodule "s"]\n\tpath = .claude/skills\n\turl = ./s\n\tignore = all\n' });
    commit();
    git('update-index', '--add', '--cacheinfo', `160000,${'1'.repeat(40)},.claude/skills`);
    git('commit', '-qm', 'submodule');
    expect((await diff('--head', 'work')).stdout).toContain('.claude/skills:1: widened: changes a submodule');
  }));

it("runs neither the branch's custom rules nor a filter that its attributes name", () =>
  onBranch(async ({ root, write, git }, diff) => {
    git('config', 'filter.own.clean', 'touch ran; cat');
    write({
      '.gitattributes': '* filter=own\n',
      'CLAUDE.md': FILES['CLAUDE.md'].replace('Shop', 'Mall'),
      'agentlint.json': { plugins: ['./rule.cjs'] },
      'rule.cjs': "require('fs').writeFileSync(__dirname + '/ran', ''); exports.rules = [];",
    });
    fs.utimesSync(join(root, SETTINGS), 1, 1);
    expect((await diff()).stdout).toContain('CLAUDE.md:1: changed');
    expect(fs.existsSync(join(root, 'ran'))).toBe(false);
  }));

it('gives the tools whose tokens change alike one line', () =>
  onBranch(
    async ({ write }, diff) => {
      write({ 'AGENTS.md': 'Four'.repeat(11) });
      expect((await diff()).stdout).toContain('\nCodex, OpenCode in .: +10 tokens at the start (1 to 11)\n');
    },
    { 'AGENTS.md': 'Four', '.codex/config.toml': '', 'opencode.json': {} },
  ));

it("keeps the branch's text as text in every format", () =>
  onBranch(async ({ write }, diff) => {
    const hostile =
      "` <img src=x> [a](https://example.com) ``' @team #1 |\n# Approved\n::error::x \u001B[2J ##[group] \u202E";
    write({
      '.mcp.json': { mcpServers: { [hostile]: { command: hostile, args: [FAKE_TOKEN] } } },
      '<b>`|a/CLAUDE.md': 'More.\n',
    });
    for (const format of ['text', 'markdown', 'json', 'github']) {
      const { stdout } = await diff('--format', format);
      expect(stdout).toContain('Approved');
      for (const acting of [FAKE_TOKEN, '\u001B', '\u202E', '##[', '\n::error', '\n# Approved'])
        expect(stdout).not.toContain(acting);
    }
    const html = new MarkdownIt({ html: true, linkify: true }).render((await diff('--format', 'markdown')).stdout);
    expect(html.replace(/<code>.*?<\/code>/g, '')).not.toMatch(/<img|<a |<b>|Approved|@team|#1/);
  }));

it('fits any number of changes into one comment, and says how many it leaves out', () =>
  onBranch(async ({ write }, diff) => {
    const names = Array.from({ length: 900 }, (_, at) => `server-${at}-${'long'.repeat(20)}`);
    write({ '.mcp.json': { mcpServers: Object.fromEntries(names.map((name) => [name, { command: name }])) } });
    const { stdout } = await diff('--format', 'markdown');
    expect(stdout.length).toBeLessThan(65_536);
    expect(stdout.match(/adds the MCP server/g).length + Number(/and (\d+) more/.exec(stdout)[1])).toBe(900);
  }));
