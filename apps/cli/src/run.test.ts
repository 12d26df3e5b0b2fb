import { readFileSync } from 'node:fs';
import { VERSION } from '@agentlint/api';
import { FAKE_TOKEN, withTree, writeTree } from '@agentlint/testing';
import { agentlint, WORD_RULE_FILES } from '@agentlint/testing/command';
import { describe, expect, it } from 'vitest';
import { SUBCOMMANDS } from './commands';

const guide = (text) => `# Harbor\n\n${text}\n`;
const within = (files, use) => withTree({ files: { ...WORD_RULE_FILES, ...files } }, use);
const once = (files, args, setting) => within(files, (root) => agentlint(root, args, setting));
const read = (root, file) => readFileSync(`${root}/${file}`, 'utf8');
const MIXED = { 'AGENTS.md': guide('A TODO.'), 'api/AGENTS.md': guide('A FIXME.') };

describe('check', () => {
  it('prints one line a finding when piped, and exits 1 on an error', async () => {
    expect(await once(MIXED)).toEqual({
      code: 1,
      stdout:
        'AGENTS.md:3:3: warning: found TODO [house/no-word]\n' +
        'api/AGENTS.md:3:3: error: found FIXME [house/no-word]\n' +
        '1 error, 1 warning (2 files checked)\n' +
        '1 finding can be fixed with --fix\n',
      stderr: '',
    });
  });

  it.each([
    ['A DROP.', ['1 finding can be fixed with --fix-aggressive']],
    ['DROP, DROP, FIXME.', ['1 finding can be fixed with --fix', '2 more findings can be fixed with --fix-aggressive']],
  ])('says which flag repairs %j', async (text, notes) => {
    const { stdout } = await once({ 'AGENTS.md': guide(text) });
    expect(stdout.split('\n').filter((line) => line.includes('can be fixed'))).toEqual(notes);
  });

  it('marks in JSON only what needs --fix-aggressive', async () => {
    const { findings } = JSON.parse((await once({ 'AGENTS.md': guide('DROP, FIXME.') }, ['--json'])).stdout);
    expect(findings.map((one) => [one.fixable, one.fixableAggressively])).toEqual([
      [false, true],
      [true, undefined],
    ]);
  });

  it('gives a terminal colour, frames and help, and no secret', async () => {
    const { stdout } = await once({ 'AGENTS.md': guide(`A TODO ${FAKE_TOKEN}`) }, [], { terminal: true, env: {} });
    expect(stdout).toContain('\u001b[33m^^^^');
    expect(stdout).toContain('Say it plainly.');
    expect(stdout).not.toContain(FAKE_TOKEN.slice(8));
  });

  it.each([[[]], [['files']]])('takes --no-color after %j, even against FORCE_COLOR', async (args) => {
    const { stdout } = await once(MIXED, [...args, '--no-color'], { terminal: true, env: { FORCE_COLOR: '1' } });
    expect(stdout).toContain('api/AGENTS.md');
    expect(stdout).not.toContain('\u001b');
  });

  it('says how to turn on a pack that the run was meant for', async () => {
    const files = {
      'tool/pyproject.toml': '[project]\nname = "tool"\n',
      'kb/a.md': '# A\n',
      'AGENTS.md': guide('Hello.'),
    };
    const packsIn = async (args) => (await once(files, args)).stderr.match(/(?<=^The )\w+(?= pack .* To turn it on)/gm);
    expect(await packsIn(['tool'])).toEqual(['python']);
    expect(await packsIn(['--select', 'ATL101'])).toEqual(['python']);
    expect(await packsIn(['kb'])).toEqual(['notes', 'headers']);
    expect(await packsIn([])).toBeNull();
    expect(await packsIn(['kb/a.md', '--respect-ignores'])).toBeNull();
  });

  it("shows a Python rule's ATL code", async () => {
    const files = { 'pyproject.toml': '[project]\nname = "tool"\n\n[tool.toolint]\n', 'tool/__init__.py': '' };
    expect((await once(files)).stdout).toMatch(/ \(ATL\d+\) \[python\/[\w-]+\]$/m);
  });

  it.each([
    [['check'], 1],
    [['--exit-zero', '--full'], 0],
    [['AGENTS.md'], 0],
    [['AGENTS.md', '--max-warnings', '1'], 0],
    [['AGENTS.md', '--max-warnings', '0', '--quiet'], 1],
    [['--ignore', 'house'], 0],
    [['--select', 'file, H1', '--workers', '0'], 1],
    [['--select', 'house', '--select', 'file'], 1],
  ])('%j exits %i', async (args, code) => {
    expect((await once(MIXED, args)).code).toBe(code);
  });

  it.each([
    [['--formt', 'json'], 'Did you mean --format?'],
    [['--format', 'xml'], 'text, json, sarif, github, gitlab, junit'],
    [['--max-warnings', 'few'], 'whole number'],
    [['--workers', '1.5'], "'auto' or a whole number"],
    [['--preset', 'lax'], 'recommended, strict'],
    [['--select', ','], 'Name at least one'],
    [['--select', 'house/no-wrod'], "Did you mean 'house/no-word'?"],
    [['--config', 'gone.json'], 'gone.json'],
    [['--watch', '--fix'], 'cannot be used with'],
    [['--output', 'api'], 'api: Cannot write the report: it is a folder'],
    [['gone'], "'gone' does not exist"],
    [['rulez'], "Did you mean 'agentlint rules'?"],
    [['lint'], "'agentlint --help' lists the commands"],
    [['check', 'files'], "Did you mean 'agentlint files'?"],
    [['--\u001b[2J'], '\\u001b[2J'],
  ])('%j exits 2 even under --exit-zero, and says why', async (args, cause) => {
    const { code, stdout, stderr } = await once(MIXED, [...args, '--exit-zero']);
    expect({ code, stdout }).toEqual({ code: 2, stdout: '' });
    expect(stderr).toContain(cause);
  });

  it('locates a mistake in a config, and still reports the other files', async () => {
    const { code, stdout, stderr } = await once({ ...MIXED, 'api/agentlint.json': '{\n  "presset": "strict"\n}\n' });
    expect(code).toBe(2);
    expect(stderr).toMatch(/^api\/agentlint\.json:2:3: .*'preset'.*\n$/);
    expect(stdout).toContain('found TODO');
  });

  it('gives paths from the current folder', async () => {
    const { stdout } = await within(MIXED, (root) => agentlint(`${root}/api`, ['..', '--json']));
    expect(JSON.parse(stdout).findings.map(({ file }) => file)).toEqual(['../AGENTS.md', 'AGENTS.md']);
  });

  it('says when it checked nothing, whatever the format', async () => {
    expect(await once({}, [])).toMatchObject({ code: 0, stdout: expect.stringMatching(/^No files checked/) });
    expect(await once({}, ['--format', 'gitlab'])).toEqual({
      code: 0,
      stdout: '[]\n',
      stderr: expect.stringMatching(/^No files checked/),
    });
  });

  it('passes over a named file that is not its own', async () => {
    const { code, stdout, stderr } = await once(MIXED, ['house.cjs', 'AGENTS.md']);
    expect({ code, stderr }).toEqual({ code: 0, stderr: '' });
    expect(stdout).not.toContain('house.cjs');
  });

  it('lints a named file that is ignored, unless told to respect the ignore files', async () => {
    const files = { ...MIXED, '.agentlintignore': 'api/\n' };
    expect((await once(files, ['api/AGENTS.md'])).code).toBe(1);
    expect(await once(files, ['--respect-ignores', 'api/AGENTS.md'])).toEqual({
      code: 0,
      stdout: 'No files checked: 1 skipped (ignored by .agentlintignore).\n',
      stderr: '',
    });
  });

  it('writes --output without colour, and keeps the summary on the screen', () =>
    within(MIXED, async (root) => {
      const { code, stdout, stderr } = await agentlint(root, ['-o', 'out/deep/report.txt'], {
        terminal: true,
        env: {},
      });
      expect({ code, stdout }).toEqual({ code: 1, stdout: '' });
      expect(stderr).toContain('1 error, 1 warning');
      expect(read(root, 'out/deep/report.txt')).toBe((await agentlint(root)).stdout);
    }));

  it('describes custom rules in SARIF', async () => {
    const { driver } = JSON.parse((await once(MIXED, ['-f', 'sarif'])).stdout).runs[0].tool;
    expect(driver).toMatchObject({
      version: VERSION,
      rules: [{ id: 'house/no-word', helpUri: 'https://example.com/style' }],
    });
  });
});

describe('fixing', () => {
  const files = { 'AGENTS.md': guide('FIXME and DROP.') };

  it.each([
    ['--fix', 'done and DROP.', 1],
    ['--fix-aggressive', 'done and done.', 0],
  ])('%s writes, names the file and reports what is left', (flag, fixed, code) =>
    within(files, async (root) => {
      expect(await agentlint(root, [flag])).toMatchObject({ code, stderr: 'Changed 1 file:\n  AGENTS.md\n' });
      expect(read(root, 'AGENTS.md')).toBe(guide(fixed));
    }),
  );

  it('--fix-dry-run prints a diff, writes nothing and keeps other formats whole', () =>
    within(files, async (root) => {
      const change = '-FIXME and DROP.\n+done and DROP.\n';
      expect(await agentlint(root, ['--fix-dry-run'])).toMatchObject({
        code: 1,
        stdout: expect.stringContaining(change),
      });
      expect((await agentlint(root, ['--fix-dry-run', '--fix-aggressive'])).stdout).toContain('+done and done.');
      expect(JSON.parse((await agentlint(root, ['--fix-dry-run', '--json'])).stdout).diff).toContain(change);
      const gitlab = await agentlint(root, ['--fix-dry-run', '-f', 'gitlab']);
      expect(JSON.parse(gitlab.stdout)).toHaveLength(2);
      expect(gitlab.stderr).toContain(change);
      expect(read(root, 'AGENTS.md')).toBe(files['AGENTS.md']);
    }));
});

describe('baseline', () => {
  it('hides what it recorded, says so, and reports what is new', () =>
    within(MIXED, async (root) => {
      expect(await agentlint(root, ['baseline'])).toMatchObject({
        code: 0,
        stdout: expect.stringContaining('2 findings in .agentlint/baseline.json'),
      });
      writeTree(root, { files: { 'api/AGENTS.md': guide('Moved.\n\nA FIXME. A TODO.') } });
      const { code, stdout } = await agentlint(root);
      expect(code).toBe(0);
      expect(stdout).toMatch(
        /^api\/AGENTS\.md:5:12: warning.*\n0 errors, 1 warning.*\n2 findings hidden by the baseline\n$/,
      );
    }));

  it('records nothing of a run that failed', async () => {
    expect(await once({ ...MIXED, 'api/agentlint.json': '{' }, ['baseline'])).toMatchObject({ code: 2, stdout: '' });
  });
});

describe('files', () => {
  const files = { ...MIXED, '.agentlintignore': 'api/\n' };

  it('says what is checked, and what is skipped and why', async () => {
    expect(await once(files, ['files'])).toEqual({
      code: 0,
      stdout:
        'AGENTS.md      agents-md\napi/AGENTS.md  skipped: ignored by .agentlintignore\n1 file checked, 1 skipped\n',
      stderr: '',
    });
    expect(JSON.parse((await once(files, ['files', '--format', 'json'])).stdout)).toMatchObject({
      files: [{ file: 'AGENTS.md', kind: 'agents-md' }],
      skipped: [{ file: 'api/AGENTS.md' }],
    });
  });
});

describe('rules and explain', () => {
  it('lists built-in and custom rules, or one area', async () => {
    expect((await once({}, ['rules'])).stdout).toMatch(
      /^file\/binary +error +error [^]*^house\/no-word \(H1\) +warning +warning +yes +Keeps/m,
    );
    const { rules } = JSON.parse((await once({}, ['rules', 'house', '--json'])).stdout);
    expect(rules).toMatchObject([{ id: 'house/no-word', alias: 'H1', severity: 'warning', fixable: true }]);
  });

  it.each([
    ['hooks/unknown-event', /Evidence: +Observed in Claude Code 2\.0\.77/],
    ['settings/missing-script', /Cannot be observed in Claude Code: /],
    ['cursor/missing-frontmatter', /Evidence: +From the docs\./],
  ])('says how %s is known', async (name, words) => {
    expect((await once({}, ['explain', name])).stdout).toMatch(words);
  });

  it.each(['house/no-word', 'h1', 'no-word'])('explains %s', async (name) => {
    const { stdout } = await once({}, ['explain', name]);
    for (const part of [
      'Keeps a word out.',
      'https://example.com/style',
      'Several tools  .claude/AGENTS.md, AGENTS.md',
      'limit  How many. Default: 3',
      '| Wrong text',
      '| Right text',
    ]) {
      expect(stdout).toContain(part);
    }
  });

  it('lists an area, and offers the nearest name', async () => {
    expect((await once({}, ['explain', 'file'])).stdout).toMatch(/file\/binary[^]*file\/over-limit/);
    for (const command of ['explain', 'rules']) {
      expect(await once({}, [command, 'house/no-words'])).toMatchObject({
        code: 2,
        stderr: expect.stringContaining("'house/no-word'?"),
      });
    }
  });

  it('does not list rules as if a broken plugin had none', async () => {
    expect(await once({ 'house.cjs': 'module.exports = {' }, ['rules'])).toMatchObject({
      code: 2,
      stderr: expect.stringContaining('house.cjs'),
    });
  });
});

describe('help', () => {
  it('lists the commands and the lint flags, and gives the version', async () => {
    const { code, stdout } = await once({}, ['--help']);
    expect(code).toBe(0);
    for (const word of ['--max-warnings', ...SUBCOMMANDS.map(({ name }) => `\n  ${name} `)])
      expect(stdout).toContain(word);
    expect(await once({}, ['--version'])).toEqual({ code: 0, stdout: `${VERSION}\n`, stderr: '' });
  });

  it.each(SUBCOMMANDS.map(({ name }) => name))('describes %s', async (name) => {
    expect(await once({}, ['help', name])).toMatchObject({
      code: 0,
      stdout: expect.stringContaining(`Usage: agentlint ${name} `),
    });
  });
});
