import fs from 'node:fs';
import { describe, expect, it } from 'vitest';
import { withTree } from '@agentlint/testing';
import { concerns, Session } from './index';

const KIND = { id: 'probe', syntax: 'text', patterns: ['PROBE'] };

/** Asks the workspace from inside a reference, as a rule would. */
function ask(tree, question, options = {}) {
  return withTree({ ...tree, files: { PROBE: '', ...tree.files } }, async (root) => {
    options.prepare?.(root);
    let answer;
    const rule = { id: 'a/b', kinds: 'all', references: { one: ({ workspace }) => (answer = question(workspace)) } };
    const catalog = { kinds: [KIND], scopes: [], rules: [rule], stateWriters: [], validateConfig: () => [] };
    const session = new Session(catalog, { root, today: '2026-01-02', record: true, ...options }, '');
    const { footprint } = await session.trace(session.discover().subjects);
    const own = (path) => !['PROBE', 'agentlint.json', '.agentlint/baseline.json'].includes(path);
    return { answer, ...footprint, paths: footprint.paths.filter(own) };
  });
}

describe('hasFile', () => {
  const tree = {
    files: { 'a/b/c': '', 'a/d': '', 'a/e.log': '', '.gitignore': '*.log\n' },
    symlinks: { 'a/link': 'b' },
  };
  const paths = ['d', 'b/c', 'link/c', 'b', 'D', 'e.log', 'gone', 'gone/c', 'b/gone', 'b/c/d', 'link/gone'];

  it('answers as isFile does, whether or not the folder has been listed', () =>
    withTree(tree, (root) => {
      const catalog = { kinds: [KIND], scopes: [], rules: [], stateWriters: [], validateConfig: () => [] };
      const { workspace } = new Session(catalog, { root, today: '2026-01-02' }, '');
      for (const _ of ['unlisted', 'listed']) {
        expect(paths.filter((path) => workspace.hasFile('a', path))).toEqual(['d', 'b/c', 'link/c']);
      }
    }));

  it('records a missing file', async () => {
    const asked = await ask(tree, (workspace) => workspace.isFile('a/d') && workspace.hasFile('a', 'gone'));
    expect(asked).toMatchObject({ answer: false, paths: ['a/d', 'a/gone'] });
  });
});

describe('status', () => {
  it('tells files, folders and missing paths apart, by exact letter case', async () => {
    const paths = ['src/a.ts', 'src', 'SRC/a.ts', 'src/b.ts', 'src/a.ts/x', ''];
    const { answer } = await ask({ files: { 'src/a.ts': '' } }, (workspace) =>
      paths.map((path) => workspace.status(path)),
    );
    expect(answer).toEqual(['file', 'folder', 'missing', 'missing', 'missing', 'folder']);
  });

  it('gives one answer for what differs between clones, whether it is there or not', async () => {
    const ignores = {
      '.gitignore': 'dist/\n*.log\nlogs/*\n',
      '.nxignore': 'tmp\n',
      '.gitmodules': '[submodule "v"]\n\tpath = vendor/v\n',
    };
    const paths = [
      'dist',
      'dist/a.js',
      'a.log',
      'logs',
      'tmp/x',
      'vendor/v/a',
      'node_modules/x/y',
      '../x',
      '/etc/hosts',
    ];
    const present = {
      'dist/a.js': '',
      'a.log': '',
      'logs/a': '',
      'tmp/x': '',
      'vendor/v/a': '',
      'node_modules/x/y': '',
    };
    for (const files of [ignores, { ...ignores, ...present }]) {
      const { answer } = await ask({ files }, (workspace) => paths.map((path) => workspace.status(path)));
      expect(answer).toEqual(paths.map(() => 'unjudged'));
    }
  });

  it('takes an empty folder for missing, as a clone would find it', async () => {
    const prepare = (root) => fs.mkdirSync(`${root}/empty/inner`, { recursive: true });
    expect((await ask({}, (workspace) => workspace.status('empty'), { prepare })).answer).toBe('missing');
  });

  it('judges what only .agentlintignore names', async () => {
    const { answer } = await ask({ files: { '.agentlintignore': 'old/\n', 'old/a.md': '' } }, (workspace) =>
      workspace.status('old/a.md'),
    );
    expect(answer).toBe('file');
  });

  it('follows a deeper .gitignore that brings a folder back', async () => {
    const files = { '.gitignore': 'build/\n', 'a [1]/.gitignore': '!build/\n', 'a [1]/build/x/y': '', 'b/build/y': '' };
    const { answer } = await ask({ files }, (workspace) => [
      workspace.status('a [1]/build/x/y'),
      workspace.status('b/build/y'),
    ]);
    expect(answer).toEqual(['file', 'unjudged']);
  });

  it('records where an ignored path was cut off, so that the ignore file there counts', async () => {
    const question = (workspace) => ['a/x.md', 'a/gen/deep/y.md'].map((path) => workspace.status(path));
    expect((await ask({ files: { 'a/.gitignore': 'x.md\ngen/\n' } }, question)).paths).toEqual(['a/gen', 'a/x.md']);
  });

  it('records one witness for a folder, and a glob while it is missing', async () => {
    const files = { 'src/b.ts': '', 'src/a.ts': '', 'src/deep/c.ts': '' };
    expect(await ask({ files }, (workspace) => workspace.status('src'))).toMatchObject({
      paths: ['src/a.ts'],
      globs: [],
    });
    expect(await ask({ files }, (workspace) => workspace.status('lib'))).toMatchObject({
      paths: ['lib'],
      globs: [{ folder: 'lib', pattern: '**/*' }],
    });
  });
});

describe('links and executable bits', () => {
  it('records each link on the way, its target and the real file', async () => {
    const tree = { files: { 'real/a.md': 'text' }, symlinks: { via: 'real', 'b.md': 'via/a.md' } };
    expect(await ask(tree, (workspace) => workspace.read('b.md'))).toMatchObject({
      answer: 'text',
      paths: ['b.md', 'real/a.md', 'via'],
      facts: { 'link:b.md': 'via/a.md', 'link:via': 'real' },
    });
  });

  it('ends a loop of links, and does not read through one that leaves the workspace', async () => {
    const { answer } = await ask({ symlinks: { a: 'b', b: 'a', out: '../elsewhere' } }, (workspace) => [
      workspace.status('a'),
      workspace.status('out'),
    ]);
    expect(answer).toEqual(['missing', 'unjudged']);
  });

  it('has a fact only for a missing executable bit', async () => {
    const tree = { files: { 'a.sh': '', 'b.sh': '' }, executable: ['a.sh'] };
    const { answer, facts } = await ask(tree, (workspace) =>
      ['a.sh', 'b.sh', 'c.sh'].map((path) => workspace.isExecutable(path)),
    );
    expect(answer).toEqual([true, false, undefined]);
    expect(facts).toEqual({ 'executable:b.sh': 'false' });
  });
});

describe('narrow questions', () => {
  const files = { 'src/b.ts': '', 'src/a.ts': '', 'src/Views/Deck.tsx': '', 'src/a.log': '', '.gitignore': '*.log\n' };

  it('firstMatch records one file, or the patterns while none matches', async () => {
    expect(await ask({ files }, (workspace) => workspace.firstMatch('', ['**/*.ts']))).toMatchObject({
      answer: 'src/a.ts',
      paths: ['src/a.ts'],
      globs: [],
    });
    expect(await ask({ files }, (workspace) => workspace.firstMatch('src', ['*.log']))).toMatchObject({
      answer: undefined,
      globs: [{ folder: 'src', pattern: '*.log' }],
    });
  });

  it('suggests another letter case or a near sibling, never an ignored one', async () => {
    const { answer } = await ask({ files }, (workspace) => [
      workspace.inOtherCase('src/views/deck.tsx'),
      workspace.nearest('src/Views/Deck.ts'),
      workspace.nearest('src/a.lo'),
      workspace.inOtherCase('src/c.ts'),
    ]);
    expect(answer).toEqual(['src/Views/Deck.tsx', 'src/Views/Deck.tsx', undefined, undefined]);
  });

  it('lookup records the files under the key, or all that the index covers', async () => {
    const index = { patterns: ['**/name'], keysOf: (path, workspace) => [workspace.read(path)] };
    const tree = { files: { 'a/name': 'one', 'b/name': 'two' } };
    expect(await ask(tree, (workspace) => workspace.lookup(index, 'two'))).toMatchObject({
      answer: ['b/name'],
      paths: ['b/name'],
      globs: [],
    });
    expect(await ask(tree, (workspace) => workspace.lookup(index, 'six'))).toMatchObject({
      answer: [],
      globs: [{ folder: '', pattern: '**/name' }],
    });
  });

  it('dependOnValue depends on the value, not on the rest of the file', async () => {
    const first = (text) =>
      ask({ files: { state: text } }, (workspace) => workspace.dependOnValue('part', () => workspace.read('state')[0]));
    const [ab, ac, bc] = await Promise.all(['ab', 'ac', 'bc'].map(first));
    expect(ab).toMatchObject({ paths: [], partlyRead: ['state'], facts: ac.facts });
    expect(bc.facts).not.toEqual(ab.facts);
  });

  it('records the date and the questions for the graph', async () => {
    const graph = { '@a/api': { root: 'api', tags: [], targets: { build: ['prod'], 'test:unit': [] } } };
    const questions = [
      { project: '@a/api', target: 'test', configuration: 'unit' },
      { project: '@a/api', target: 'build', configuration: 'prod' },
      { project: 'api', target: 'build' },
      { project: '@a/api', target: 'biuld' },
      { project: '@a/api', target: 'build', configuration: 'prd' },
      { project: 'constructor' },
      { target: 'serve' },
    ];
    const result = await ask(
      {},
      (workspace) => workspace.today() && questions.map((one) => workspace.missingTask(one)),
      { graph },
    );
    expect(result.answer).toEqual([
      undefined,
      undefined,
      undefined,
      { missing: 'target', nearest: 'build' },
      { missing: 'configuration', nearest: 'prod' },
      { missing: 'project' },
      { missing: 'target' },
    ]);
    expect(result.facts).toEqual({ today: '2026-01-02' });
    expect(result.taskQuestions).toHaveLength(questions.length);
  });
});

it('hands the trail of shared work to every caller', async () => {
  const readNote = (key, workspace) => workspace.read(key);
  await withTree({ files: { 'a/PROBE': '', 'b/PROBE': '', note: '' } }, async (root) => {
    const rule = {
      id: 'a/b',
      kinds: 'all',
      references: { one: ({ workspace }) => workspace.shared(readNote, 'note') },
    };
    const session = new Session({ kinds: [KIND], scopes: [], rules: [rule] }, { root, record: true }, '');
    for (const subject of session.discover().subjects) {
      const { footprint } = await session.trace([subject]);
      expect([concerns(footprint, 'note'), concerns(footprint, 'other')]).toEqual([true, false]);
    }
    expect.assertions(2);
  });
});
