import fs from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { lint } from '../lint/lint';
import { scaffold } from '../scaffold/scaffold';
import { withTree } from '../testing/temporary-tree';

const note = '---\nstatus: Active\nwritten_by: agent\n---\n\nText.\n';
const config = { fields: { status: ['active'] }, checks: { review: false } };
const files = { 'kb/a.md': note, 'README.md': '# Readme\n', 'conf/notes.json': config };
const summarise = ({ findings }: Awaited<ReturnType<typeof lint>>) =>
  findings.map(({ file, rule }) => `${file} ${rule}`);

test('a notes config applies to the folder that is named, in place of its own', () =>
  withTree({ files: { ...files, 'kb/agentlint.json': { fields: { status: ['Active'] } } } }, async (cwd) => {
    const options = { cwd, paths: ['kb'], config: 'conf/notes.json' };
    const report = await lint(options);
    expect(summarise(report)).toEqual(['conf/notes.json notes/provenance-count', 'kb/a.md notes/field-value']);
    expect(report.findings[0]?.message).toContain('1/1');
    expect((await lint({ ...options, fix: 'safe' })).written).toEqual(['kb/a.md']);
  }));

test('the config may lie outside the workspace, and state goes to the notes folder', () =>
  withTree({ files: { 'notes.json': { notes: {} } } }, (elsewhere) =>
    withTree({ files }, async (root) => {
      const { written } = await lint({
        cwd: join(root, 'kb'),
        config: join(elsewhere, 'notes.json'),
        writeState: true,
      });
      expect(written).toEqual(['.agentlint/review-queue.json']);
      expect(fs.readdirSync(join(root, 'kb')).sort()).toEqual(['.agentlint', 'a.md']);
    }),
  ));

test('a mistake in it is reported under its own name and line', () =>
  withTree({ files: { ...files, 'conf/notes.json': { checks: { link: true } } } }, async (cwd) => {
    const { failures } = await lint({ cwd, paths: ['kb'], config: 'conf/notes.json' });
    expect(failures).toMatchObject([{ file: 'conf/notes.json', line: 3 }]);
  }));

test('a note that is named alone is judged within the folder of its config', () =>
  withTree(
    { files: { 'kb/agentlint.json': { checks: { links: true } }, 'kb/a.md': `${note}[[b]]\n`, 'b.md': note } },
    async (cwd) => {
      expect(summarise(await lint({ cwd, paths: ['kb/a.md'], config: 'kb/agentlint.json' }))).toEqual([
        'kb/a.md notes/broken-link',
      ]);
    },
  ));

test.each([
  ['docs', 'docs/a.md', 'doc'],
  ['notes', 'notes/a.md', 'note'],
  ['headers', 'a.md', 'planning-doc'],
])('what init writes for %s opts in', (pack, file, kind) => {
  const written = Object.fromEntries(
    scaffold(() => undefined, { packs: [pack] }).map(({ path, text }) => [path, text]),
  );
  return withTree({ files: { ...written, [file]: note } }, async (cwd) => {
    expect((await lint({ cwd })).files).toContainEqual(expect.objectContaining({ file, kind }));
  });
});
