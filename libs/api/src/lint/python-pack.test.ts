import { describe, expect, it } from 'vitest';
import { lint, openSession, withTree } from '../index';

const PROJECT = '[project]\nname = "tide-kit"\n';
const OPTED_IN = `${PROJECT}[tool.toolint]\n`;
const CORE = { 'tide_kit/core/a.py': 'import numpy\n' };

const run = (files, options) => withTree({ files }, (cwd) => lint({ cwd, select: ['ATL101'], ...options }));
const flagged = async (files) => {
  const { findings, failures } = await run(files);
  expect(failures).toBeUndefined();
  return findings.map(({ file, line }) => `${file}:${line}`);
};
const under = (folder, files) =>
  Object.fromEntries(Object.entries(files).map(([path, text]) => [`${folder}/${path}`, text]));

describe('opting in', () => {
  it.each([
    ['a table', { 'pyproject.toml': OPTED_IN }],
    ['a dotted key', { 'pyproject.toml': `tool.toolint.ignore = []\n${PROJECT}` }],
    ['an empty .toolint.toml', { 'pyproject.toml': PROJECT, '.toolint.toml': '' }],
    ['a .toolint.toml alone', { '.toolint.toml': 'package = "tide_kit"' }],
    ['a .toolint.toml over the table', { 'pyproject.toml': `${OPTED_IN}ignore = ["ATL101"]`, '.toolint.toml': '' }],
    ['a section', { 'pyproject.toml': PROJECT, 'agentlint.json': { python: {} } }],
    ['a section alone', { 'agentlint.json': { python: { package: 'tide_kit' } } }],
    [
      'a section over the table',
      { 'pyproject.toml': `${OPTED_IN}core_dir = "x"`, 'agentlint.json': { python: { core_dir: 'core' } } },
    ],
  ])('takes %s', async (_, files) => {
    expect(await flagged({ ...files, ...CORE })).toEqual(['tide_kit/core/a.py:1']);
  });

  it.each([
    ['no config', { 'pyproject.toml': PROJECT }],
    ['a mention of toolint', { 'pyproject.toml': `${PROJECT}dependencies = ["toolint"]\n# [tool.toolint]` }],
    ['a section that is false', { 'pyproject.toml': OPTED_IN, 'agentlint.json': { python: false } }],
  ])('checks no file with %s', async (_, files) => {
    expect((await run({ ...files, ...CORE })).files).toEqual([]);
  });

  it('applies a section to the projects below it, unless it stands beside one', async () => {
    const files = { 'agentlint.json': { python: {} }, ...under('a', { 'pyproject.toml': PROJECT, ...CORE }) };
    expect(await flagged(files)).toEqual(['a/tide_kit/core/a.py:1']);
    expect(await flagged({ ...files, 'pyproject.toml': '[project]\nname = "top"' })).toEqual([]);
  });

  it('finds each package of a workspace by its own layout', async () => {
    const poetry = '[tool.poetry]\nname = "other"\npackages = [{ include = "tide_kit", from = "lib" }]\n[tool.toolint]';
    expect(
      await flagged({
        ...under('a [1]', { 'pyproject.toml': OPTED_IN, 'tide_kit/notes.txt': '', ...under('src', CORE) }),
        ...under('b', { 'pyproject.toml': poetry, ...under('lib', CORE) }),
        ...under('c', { 'pyproject.toml': `${OPTED_IN}package = "acme.tide_kit"`, ...under('acme', CORE) }),
      }),
    ).toEqual(['a [1]/src/tide_kit/core/a.py:1', 'b/lib/tide_kit/core/a.py:1', 'c/acme/tide_kit/core/a.py:1']);
  });
});

describe('leaving findings out', () => {
  it.each([
    ['ignore = ["ATL101"]', 0],
    ['ignore = ["python/third-party-in-core"]', 0],
    ['select = ["ATL102"]', 0],
    ['select = ["ATL101"]', 1],
    ['select = []', 1],
  ])('honours %s', async (line, count) => {
    expect(await flagged({ 'pyproject.toml': OPTED_IN + line, ...CORE })).toHaveLength(count);
  });

  it('honours noqa for its own line and codes', async () => {
    const lines = [
      '# noqa',
      '# NOQA:E402,ATL101 needed',
      '# type: ignore # noqa: ATL101',
      '# noqa: ATL102',
      '; x = "# noqa"',
      '',
    ];
    const text = lines.map((line) => `import numpy ${line}\r\n`).join('');
    expect(await flagged({ 'pyproject.toml': OPTED_IN, 'tide_kit/core/a.py': text })).toEqual(
      [4, 5, 6].map((line) => `tide_kit/core/a.py:${line}`),
    );
  });
});

it.each([
  ['pyproject.toml', `${OPTED_IN}core_dirs = "a"`, 4, "Did you mean 'core_dir'?"],
  ['pyproject.toml', `${OPTED_IN}ignore = [\n"ATL1O5"]`, 5, "Did you mean 'ATL105'?"],
  ['.toolint.toml', '\nselect = "ATL101"', 2, 'must be of type array'],
  ['.toolint.toml', '\npackage = ', 2, 'is not valid TOML'],
  ['agentlint.json', '{ "python": {\n"ignore": ["python/main-mising"] } }', 2, "Did you mean 'python/main-missing'?"],
])('fails at a mistake in %s', async (file, text, line, message) => {
  const { failures, findings } = await run({ 'pyproject.toml': PROJECT, [file]: text, ...CORE });
  expect(failures).toMatchObject([{ file, line, message: expect.stringContaining(message) }]);
  expect(findings).toEqual([]);
});

it('gives a file past the nesting limit one error, and checks the rest', async () => {
  const files = {
    'pyproject.toml': OPTED_IN,
    'tide_kit/deep.py': `class A: ${'def '.repeat(3)}${'('.repeat(300)}`,
    ...CORE,
  };
  const { findings } = await run(files, { select: ['ATL001', 'ATL101', 'file'] });
  expect(findings.map(({ rule }) => rule)).toEqual(['python/third-party-in-core', 'file/over-limit']);
});

it('depends on the files of a package that opted in, and on no other Python', async () => {
  const files = {
    'pyproject.toml': OPTED_IN,
    'setup.py': '',
    ...CORE,
    ...under('other', { 'pyproject.toml': PROJECT, ...CORE }),
  };
  const { footprint } = await withTree({ files }, (root) => {
    const session = openSession({ root, record: true });
    return session.trace(session.discover().subjects.filter(({ path }) => path === 'pyproject.toml'));
  });
  expect(footprint.paths.filter((path) => path in files)).toEqual(['pyproject.toml', 'tide_kit/core/a.py']);
  expect(footprint.globs).toContainEqual({ folder: '', pattern: 'tide_kit/**/*.py' });
});
