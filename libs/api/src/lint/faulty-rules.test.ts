import fs from 'node:fs';
import { describe, expect, it } from 'vitest';
import { withHouseRules } from '@agentlint/testing';
import { lint, withTree } from '../index';

const TEXT = '# Shop 😀\n\nTODO\n';
const rule = (fields) => `{ id: 'x/y', severity: 'warning', kinds: ['agents-md'], check() {}, ${fields} }`;
const exporting = (...rules) => `exports.rules = [${rules}];`;
const reporting = (fields) =>
  exporting(rule(`check({ file, report }) { report({ start: 0, end: 1, message: 'x', ${fields} }); }`));
const editing = (edits) => reporting(`fix: { title: 't', edits: [${edits}] }`);

const run = (source, options, more) => {
  const config = withHouseRules({ plugins: ['./house.cjs', './x.cjs'], rules: { 'x/y': 'warning' } });
  return withTree({ files: { ...config, 'x.cjs': source, 'AGENTS.md': TEXT, ...more } }, async (cwd) => ({
    ...(await lint({ cwd, select: ['house', 'x'], ...options })),
    text: fs.readFileSync(`${cwd}/AGENTS.md`, 'utf8'),
  }));
};
const failingWith = (words) => [expect.objectContaining({ message: expect.stringContaining(words) })];

describe('a faulty rule fails alone', () => {
  it.each([
    [exporting(rule("severity: 'warn'")), 'needs a severity'],
    [exporting(rule("strict: 'fatal'")), "under 'strict'"],
    [reporting("severity: 'warn'"), "the severity 'warn'"],
    [reporting('help: {}'), "'help' is not a string"],
    ['process.exit(0);', 'it called process.exit'],
    [exporting(rule('check() { process.exit(0); }')), 'it called process.exit'],
    [exporting(rule('when() { process.exit(0); }')), 'it called process.exit'],
    [exporting(rule('async check() { await null; process.exit(0); }')), 'must not be async'],
  ])('%s', async (source, words) => {
    const { failures, findings } = await run(source);
    expect(failures).toEqual(failingWith(words));
    expect(findings.map(({ rule }) => rule)).toEqual(['house/todo']);
  });

  it('beside a sound rule of its module', async () => {
    const sound = rule("id: 'x/z', check({ report }) { report({ start: 0, end: 1, message: 'x' }); }");
    const { failures, findings } = await run(exporting(rule('severity: 2'), sound));
    expect([failures.length, findings.map(({ rule }) => rule)]).toEqual([1, ['x/z', 'house/todo']]);
  });

  it('where there is no file to check', async () => {
    const { failures } = await run('process.exit(0);', { paths: ['src'] }, { 'src/a.ts': '' });
    expect(failures).toEqual(failingWith('process.exit'));
  });
});

it.each([
  [editing('{ start: 0, end: 2 }'), "lacks a 'text'"],
  [editing("{ start: 5, end: 2, text: 'Q' }"), 'valid start and end'],
  [editing("{ start: 0, end: 999, text: '' }"), 'past the end'],
  [editing("{ start: 0, end: 3, text: '' }, { start: 2, end: 4, text: '' }"), 'overlap'],
  [editing("{ start: 7, end: 8, text: '' }"), 'splits a character'],
  [editing('null'), 'valid start and end'],
  [reporting("fix: () => 'text'"), "with a 'title'"],
  [reporting("fix: { title: 't', edits: { start: 0, end: 1, text: '' } }"), "list of 'edits'"],
  [reporting("fix: { title: 't', edits: [], only: 'unsafe' }"), "'only'"],
  [reporting("fix: { title: 't', file: 'new.md', edits: [{ start: 0, end: 1, text: '' }] }"), 'past the end'],
  [editing("{ start: 0, end: 0, text: 'a' }"), 'does not settle within 100 passes'],
  [editing('{ start: 0, end: file.text.length, text: file.text }'), 'does not settle within 100 passes'],
  [editing("{ start: 0, end: 0, text: 'a'.repeat(file.text.length) }"), 'swells the file'],
  [editing("{ start: 0, end: 0, text: 'a'.repeat(9e6) }"), 'swells the file'],
])('a faulty fix is not written, and the other fixes are: %s', async (source, words) => {
  const { failures, text } = await run(source, { fix: 'safe' });
  expect(failures).toEqual(failingWith(words));
  expect(text).toBe(TEXT.replace('TODO', 'DONE'));
});

it('lets a rule repair one mistake a pass', async () => {
  const check = `check({ file, report }) {
    const range = { start: file.text.indexOf('!'), end: file.text.indexOf('!') + 1 };
    if (range.end) report({ ...range, message: 'x', fix: { title: 't', edits: [{ ...range, text: '.' }] } });
  }`;
  const { failures, text } = await run(exporting(rule(check)), { fix: 'safe' }, { 'AGENTS.md': '!'.repeat(30) });
  expect([failures, text]).toEqual([undefined, '.'.repeat(30)]);
});
