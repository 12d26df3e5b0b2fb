import fs from 'node:fs';
import { join } from 'node:path';
import { buildReport, partsOf, Session, Snapshot } from '@agentlint/engine';
import { expect, it } from 'vitest';
import { CATALOG, openSession } from '../catalog';
import { withTree } from '../testing/temporary-tree';
import { builtInRules } from './rule-list';

const options = { today: '2026-12-25', preset: 'strict' };

function snapshotOf(root, { files, executable = [], symlinks = {} }) {
  const entry = (type, content) => {
    const isRaw = typeof content === 'string' || content instanceof Uint8Array;
    return { type, bytes: () => Buffer.from(isRaw ? content : `${JSON.stringify(content, null, 2)}\n`) };
  };
  const entries = [
    ...Object.entries(files).map(([path, text]) => [
      path,
      entry(executable.includes(path) ? 'executable' : 'file', text),
    ]),
    ...Object.entries(symlinks).map(([path, target]) => [path, entry('link', target)]),
  ];
  return new Snapshot(root, new Map(entries));
}

async function reportOf(session, workers = 0) {
  const { results, skipped, failures } = await session.discoverAndCheck({ folders: [''] }, { workers });
  return buildReport({ skipped, failures }, partsOf(results));
}
const onDisk = (tree) => withTree(tree, (root) => reportOf(openSession({ ...options, root })));
const inMemory = (tree, root = '/no/such/folder', workers = 0) =>
  reportOf(Session.on(snapshotOf(root, tree), CATALOG, options), workers);
const listed = ({ findings }) => findings.map(({ file, rule }) => `${file} ${rule}`);

const commands = ['./tools/runs.sh', './tools/plain.sh', './bin/runs.sh', './bin/plain.sh', './gone.sh', './dist/a.sh'];
const tree = {
  files: {
    '.gitignore': 'dist\n',
    'agentlint.json': { extends: './base.json' },
    'base.json': { rules: { 'imports/missing': 'info' } },
    'AGENTS.md': '# Harbor\n\nSee `tools/runs.sh` and `tools/gone.sh`.\n',
    'api/CLAUDE.md': Buffer.from('\uFEFF# API\n\n@missing.md\n', 'utf16le'),
    'web/CLAUDE.md': '# Web\n\n@missing.md\n',
    '.claude/settings.json': {
      hooks: { Stop: [{ hooks: commands.map((command) => ({ type: 'command', command })) }] },
    },
    'tools/runs.sh': '#!/bin/sh\n',
    'tools/plain.sh': '#!/bin/sh\n',
    'shared/review/SKILL.md': '# No header\n',
  },
  executable: ['tools/runs.sh'],
  symlinks: {
    'CLAUDE.md': 'AGENTS.md',
    bin: 'tools',
    '.claude/skills': '../shared',
    'dead/AGENTS.md': 'gone.md',
    'loop/AGENTS.md': 'AGENTS.md',
  },
};

it('reports of a tree in memory what it reports of the same tree on disk', async () => {
  const report = await inMemory(tree);
  expect(report).toEqual(await onDisk(tree));
  expect(report.failures).toBeUndefined();
  expect(listed(report)).toEqual(
    expect.arrayContaining([
      '.claude/settings.json hooks/script-not-executable',
      '.claude/settings.json hooks/script-missing',
      'shared/review/SKILL.md skills/missing-frontmatter',
      expect.stringMatching(/^dead\/AGENTS\.md .*link/),
      expect.stringMatching(/^loop\/AGENTS\.md .*link/),
      'web/CLAUDE.md imports/missing',
    ]),
  );
});

it("agrees with the disk on each rule's wrong example", async () => {
  // On disk these are untracked, so a .gitignore hides what it would not hide in a commit.
  const rules = builtInRules().filter(({ examples }) => examples && !examples.wrong.files['.gitignore']);
  expect(rules.length).toBeGreaterThan(100);
  for (const { id, examples } of rules)
    expect(await inMemory(examples.wrong), id).toEqual(await onDisk(examples.wrong));
});

it('lints what it holds even where a .gitignore names it, as git tracks it', async () => {
  const files = { '.gitignore': 'web\n', 'web/CLAUDE.md': '# Web\n\n@../missing.md\n' };
  expect(listed(await inMemory({ files }))).toContain('web/CLAUDE.md imports/missing');
});

it('takes nothing from the checkout at its root, even when asked for threads', () =>
  withTree({ files: { 'web/missing.md': '# Here\n', 'GEMINI.md': '@gone.md\n' } }, async (root) => {
    expect(await inMemory(tree, root, 2)).toEqual(await inMemory(tree));
  }));

it("extends an installed package's config, and runs no custom rule of the checkout's", () => {
  const files = {
    'agentlint.json': { extends: 'house/base.json', plugins: ['./rules.cjs'] },
    'rules.cjs': "require('fs').writeFileSync(__dirname + '/ran', ''); exports.rules = [];",
    'CLAUDE.md': '# Harbor\n\n@missing.md\n',
  };
  const installed = { 'node_modules/house/base.json': { rules: { 'imports/missing': 'info' } } };
  return withTree({ files: { ...files, ...installed } }, async (root) => {
    const { findings, failures } = await inMemory({ files }, root);
    expect(failures).toBeUndefined();
    expect(findings.find(({ rule }) => rule === 'imports/missing').severity).toBe('info');
    expect(fs.existsSync(join(root, 'ran'))).toBe(false);
  });
});
