import fs from 'node:fs';
import { dirname, join } from 'node:path';
import fastGlob from 'fast-glob';
import ts from 'typescript';
import { expect, it } from 'vitest';

/** The table in docs/architecture.md. */
const MAY_IMPORT = {
  'libs/syntax': [],
  'libs/engine': ['syntax'],
  'libs/harness': ['syntax', 'engine'],
  'libs/tools': ['syntax', 'engine', 'harness'],
  'libs/rules': ['syntax', 'engine', 'harness'],
  'libs/drift': ['syntax', 'engine', 'harness'],
  'libs/access': ['syntax', 'engine', 'harness'],
  'libs/packs': ['syntax', 'engine'],
  'libs/report': ['syntax', 'engine', 'harness'],
  'libs/format': ['syntax', 'engine', 'harness'],
  'libs/api': ['syntax', 'engine', 'harness', 'tools', 'rules', 'drift', 'access', 'packs', 'report', 'format', 'api'],
  'apps/nx-plugin': ['api', 'engine', 'thread'],
  'apps/cli': ['api', 'thread', 'nx-command', 'language-server'],
  'apps/language-server': ['api'],
  'apps/vscode': [],
};

const sources = fastGlob
  .sync('{apps,libs}/*/src/**/*.ts', {
    ignore: ['**/*.{test,e2e}.ts', 'apps/*/src/testing/**', 'libs/!(api)/src/**/testing/**'],
  })
  .map((file) => {
    const text = fs.readFileSync(file, 'utf8');
    const imports = ts.preProcessFile(text, true, true).importedFiles.map(({ fileName }) => fileName);
    return { file, text, imports, project: file.split('/', 2).join('/') };
  });
const offences = (isOffence) =>
  sources.flatMap((source) =>
    source.imports.filter((name) => isOffence(name, source)).map((name) => `${source.file}: ${name}`),
  );

it('has each project import only those below it, and by their alias', () => {
  expect(sources.length).toBeGreaterThan(100);
  expect(
    offences(
      (name, { project }) => name.startsWith('@agentlint/') && !MAY_IMPORT[project].includes(name.split('/')[1]),
    ),
  ).toEqual([]);
  const leaves = (name, { file, project }) =>
    name.startsWith('.') && !name.endsWith('/package.json') && !join(dirname(file), name).startsWith(project);
  expect(offences(leaves)).toEqual([]);
});

it('names each export of the API', () => {
  const starred = sources.filter(({ project, text }) => project === 'libs/api' && /^export (?:type )?\*/m.test(text));
  expect(starred.map(({ file }) => file)).toEqual([]);
});

it('lets only the plugin know Nx', () => {
  expect(offences((name, { project }) => /^(nx|@nx)(\/|$)/.test(name) && project !== 'apps/nx-plugin')).toEqual([]);
});

it('keeps rules and references off the disk, the clock and the environment', () => {
  const pure = ['libs/rules', 'libs/drift', 'libs/access', 'libs/packs', 'libs/harness', 'libs/tools'];
  const mayLoadParser = (file) => file.endsWith('python/parser.ts');
  expect(
    offences(
      (name, { file, project }) =>
        pure.includes(project) && /^node:(fs|child_process|os)/.test(name) && !mayLoadParser(file),
    ),
  ).toEqual([]);
  const impure = sources.filter(
    ({ project, text }) => pure.includes(project) && /\bprocess\.(env|cwd)\b|Date\.now\(|new Date\(\)/.test(text),
  );
  expect(impure.map(({ file }) => file)).toEqual([]);
});
