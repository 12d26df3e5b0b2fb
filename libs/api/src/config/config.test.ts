import { describe, expect, it } from 'vitest';
import { HOUSE_RULES, withHouseRules } from '@agentlint/testing';
import { exitCodeOf, lint, openSession, withTree, writeTree } from '../index';

const TODO = '# A\n\nTODO, LATER\n';
const run = (files, options) => withTree({ files }, (cwd) => lint({ cwd, ...options }));
const severities = async (files, options) => {
  const report = await run(files, { select: ['house'], ...options });
  expect(report.failures).toBeUndefined();
  return report.findings.map(({ file, column, severity }) => `${file}:${column} ${severity}`);
};

describe('the cascade', () => {
  it('lets a subfolder override the config above it, for that subtree only', async () => {
    const files = {
      ...withHouseRules({ preset: 'strict' }),
      'a/agentlint.json': '{ /* ours */ "preset": "recommended", }',
      'AGENTS.md': TODO,
      'a/b/AGENTS.md': TODO,
    };
    expect(await severities(files)).toEqual(['AGENTS.md:1 error', 'a/b/AGENTS.md:1 warning']);
    expect(await severities(files, { preset: 'strict' })).toEqual(['AGENTS.md:1 error', 'a/b/AGENTS.md:1 error']);
  });

  it("puts a rule's own entry before its area's, and keeps options that a deeper file does not name", async () => {
    const rules = { 'house/todo': ['error', { word: 'LATER' }], house: 'off' };
    const files = {
      ...withHouseRules({ rules }),
      'a/agentlint.json': { rules: { house: 'info' } },
      'AGENTS.md': TODO,
      'a/AGENTS.md': TODO,
    };
    expect(await severities(files)).toEqual(['AGENTS.md:7 error', 'a/AGENTS.md:7 info']);
  });

  it('applies overrides by glob and by tag, the later one winning', async () => {
    const overrides = [
      { files: ['old', '!old/kept/**'], rules: { 'house/todo': 'off' } },
      { tags: ['scope:*'], rules: { 'house/todo': 'error' } },
    ];
    const files = {
      ...withHouseRules({ overrides }),
      'old/AGENTS.md': TODO,
      'old/kept/AGENTS.md': TODO,
      'api/project.json': { tags: ['scope:api'] },
      'api/src/AGENTS.md': TODO,
    };
    expect(await severities(files)).toEqual(['api/src/AGENTS.md:1 error', 'old/kept/AGENTS.md:1 warning']);
    const graph = { api: { root: 'api', tags: [], targets: {} } };
    expect(await severities(files, { graph })).toEqual(['api/src/AGENTS.md:1 warning', 'old/kept/AGENTS.md:1 warning']);
  });

  it('extends files, packages and presets', async () => {
    const files = {
      'agentlint.json': { extends: ['./base/a.json', 'team-config'] },
      'base/a.json': { extends: 'strict', plugins: ['./house.cjs'] },
      'base/house.cjs': HOUSE_RULES,
      'node_modules/team-config/package.json': { main: 'b.json' },
      'node_modules/team-config/b.json': { ignore: ['old/**'] },
      'AGENTS.md': TODO,
      'old/AGENTS.md': TODO,
    };
    expect(await severities(files)).toEqual(['AGENTS.md:1 error']);
  });

  it("takes a named file in place of the root's", async () => {
    const files = {
      ...withHouseRules(),
      'ci/other.json': { plugins: ['../house.cjs'], preset: 'strict' },
      'AGENTS.md': TODO,
    };
    expect(await severities(files, { config: 'ci/other.json' })).toEqual(['AGENTS.md:1 error']);
  });

  it('refuses to select a rule that does not exist', async () => {
    await expect(run(withHouseRules(), { select: ['house/tood'] })).rejects.toThrow("Did you mean 'house/todo'?");
  });
});

describe('a mistake in a config', () => {
  it.each([
    ['{\n  "presset": "strict"\n}', 2, 3, "unknown key 'presset'. Did you mean 'preset'?"],
    ['{\n  "preset": "strct"\n}', 2, 13, "Did you mean 'strict'?"],
    ['{ "rules": {\n"file/binry": "off" } }', 2, 1, "Did you mean 'file/binary'?"],
    ['{ "rules": { "file/binary":\n"warn" } }', 2, 1, 'must be one of off, info, warning, error'],
    ['{ "rules": { "file/binary": ["off", {\n"max": 1 }] } }', 2, 1, "has no option 'max'"],
    ['{ "ignore":\n"dist" }', 2, 1, "'ignore' must be of type array"],
    ['{ "extends":\n"./gone.json" }', 2, 1, "cannot find './gone.json'"],
    ['{ "extends":\n"./agentlint.json" }', 2, 1, 'leads back to this file'],
    ['{ "plugins": [\n"./gone.cjs"] }', 2, 1, "cannot find './gone.cjs'"],
    ['<<<<<<< ours\n{}\n=======\n', 1, 1, 'conflict'],
    ['[]', 1, 1, 'the config must be of type object'],
  ])('%j is located and named, and the files elsewhere are still checked', async (text, line, column, words) => {
    const report = await run({
      'a/agentlint.json': text,
      'a/AGENTS.md': TODO,
      'a/b/AGENTS.md': TODO,
      'AGENTS.md': TODO,
    });
    expect(report.failures).toEqual([
      { file: 'a/agentlint.json', line, column, message: expect.stringContaining(words) },
    ]);
    expect(report.files.map(({ file }) => file)).toEqual(['AGENTS.md']);
    expect(exitCodeOf(report, { exitZero: true })).toBe(2);
  });

  it('is reported where it has no file to apply to', async () => {
    expect((await run({ 'a/agentlint.json': '{' })).failures).toHaveLength(1);
  });

  it('is not an empty file', async () => {
    expect((await run({ 'agentlint.json': '\n', 'AGENTS.md': TODO })).failures).toBeUndefined();
  });
});

describe('custom rules', () => {
  const rule = (body) =>
    `module.exports = { rules: [{ id: 'x/y', severity: 'warning', kinds: ['agents-md'], check() {}, ${body} }] };`;
  const files = (source) => ({
    ...withHouseRules({ plugins: ['./house.cjs', './x.cjs'] }),
    'x.cjs': source,
    'AGENTS.md': TODO,
  });

  it('runs none of the rules behind a test that throws', async () => {
    const source = `const when = () => { throw new Error('broken'); };
      exports.rules = ['a', 'b'].map((name) => ({ id: 'x/' + name, severity: 'warning', kinds: ['agents-md'], when,
        check({ report }) { report({ start: 0, end: 1, message: 'ran' }); } }));`;
    const report = await run(files(source));
    expect(report.failures).toHaveLength(2);
    expect(report.findings.map((finding) => finding.message)).not.toContain('ran');
  });

  it.each([
    ["check() { throw new Error('broken'); }", 'the rule x/y crashed: broken'],
    ["check({ report }) { report({ message: 'where?' }); }", 'valid start and end'],
    ['async check() {}', 'must not be async'],
  ])('one with %s fails alone', async (body, words) => {
    const report = await run(files(rule(body)));
    expect(report.failures).toEqual([{ file: 'AGENTS.md', message: expect.stringContaining(words) }]);
    expect(report.findings.map((finding) => finding.rule)).toContain('house/todo');
  });

  it.each([
    [rule("kinds: ['agent-md']"), "Did you mean 'agents-md'?"],
    [rule("id: 'house/todo'"), 'has the id of another rule'],
    [rule('references: { own: () => 1 }'), 'not one of the built-in references'],
    ['module.exports = {};', "exports no list named 'rules'"],
    ['syntax error here', 'cannot load'],
  ])('%s is refused', async (source, words) => {
    expect((await run(files(source))).failures).toEqual([
      expect.objectContaining({ file: 'agentlint.json', message: expect.stringContaining(words) }),
    ]);
  });

  it('are traced with what they require, without being run', async () => {
    const tree = {
      ...files("require('./lib/word'); throw new Error('ran');"),
      'lib/word.js': "require('../words.json');",
      'words.json': [],
    };
    const { footprint, failures } = await withTree({ files: tree }, async (root) => {
      const session = openSession({ root, record: true, customRules: false });
      const found = session.discover();
      return { ...found, ...(await session.trace(found.subjects)) };
    });
    expect(failures).toEqual([]);
    expect(footprint.paths).toEqual(expect.arrayContaining(['x.cjs', 'lib/word.js', 'words.json']));
  });

  it('take effect after an edit, in the same process', async () => {
    await withTree(
      {
        files: {
          ...files(rule("check({ report }) { report({ start: 0, end: 1, message: require('./word.cjs') }); }")),
          'word.cjs': "module.exports = 'old';",
        },
      },
      async (cwd) => {
        const message = async () => (await lint({ cwd, select: ['x'] })).findings[0].message;
        expect(await message()).toBe('old');
        writeTree(cwd, { files: { 'word.cjs': "module.exports = 'new';" } });
        expect(await message()).toBe('new');
      },
    );
  });
});
