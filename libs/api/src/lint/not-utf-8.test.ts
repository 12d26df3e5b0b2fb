import fs from 'node:fs';
import { describe, expect, it } from 'vitest';
import { withHouseRules } from '@agentlint/testing';
import { formatFiles, lint, recordBaseline, scaffold, withTree } from '../index';

const latin1 = (text) => Buffer.from(text, 'latin1');
const utf16 = (text) => Buffer.from(`\uFEFF${text}`, 'utf16le');
const TEXT = '# Caf\xe9\n\n* TODO\n\n@gone.md\n';
const rulesOf = ({ findings }) => findings.map(({ rule }) => rule);

describe.each([
  ['a stray byte', latin1(TEXT)],
  ['UTF-16', utf16(TEXT)],
])('a file with %s', (_, bytes) => {
  const inTree = (work) => withTree({ files: { ...withHouseRules(), 'CLAUDE.md': bytes } }, work);

  it('gets one finding, unless that rule is off', () =>
    inTree(async (cwd) => {
      expect(rulesOf(await lint({ cwd }))).toEqual(['syntax/encoding']);
      expect(rulesOf(await lint({ cwd, ignore: ['syntax'] }))).toEqual(['house/todo', 'imports/missing']);
    }));

  it('gets none once it is in the baseline', () =>
    inTree(async (cwd) => {
      await recordBaseline({ cwd });
      expect(rulesOf(await lint({ cwd }))).toEqual([]);
    }));

  it("is rewritten neither by format nor by another rule's fix", () =>
    inTree(async (cwd) => {
      expect((await formatFiles({ cwd })).leftAlone).toMatchObject([{ message: expect.stringContaining('UTF-8') }]);
      const { findings, failures } = await lint({ cwd, select: ['house'], fix: 'aggressive' });
      expect([findings, failures]).toMatchObject([[{ fixable: false }], undefined]);
      expect(fs.readFileSync(`${cwd}/CLAUDE.md`)).toEqual(bytes);
    }));
});

it.each([
  ['a stray byte', latin1('caf\xe9'), 'saveAsUtf8: true'],
  ['a stray byte', latin1('caf\xe9'), "edits: [{ start: 0, end: 0, text: 'a' }]"],
  ['binary data', Buffer.from([1, 0, 2]), "edits: [{ start: 0, end: 0, text: 'a' }]"],
  ['too many bytes', Buffer.alloc(9 << 20, 'a'), "edits: [{ start: 0, end: 0, text: 'a' }]"],
])('a fix from elsewhere leaves a file with %s alone', (_, bytes, change) => {
  const source = `exports.rules = [{ id: 'x/y', severity: 'info', kinds: ['agents-md'],
    check({ report }) { report({ start: 0, end: 1, message: 'x', fix: { title: 't', file: 'other', ${change} } }); } }];`;
  const files = { 'agentlint.json': { plugins: ['./x.cjs'] }, 'x.cjs': source, 'AGENTS.md': '# A\n', other: bytes };
  return withTree({ files }, async (cwd) => {
    const { findings, failures } = await lint({ cwd, fix: 'aggressive' });
    expect([findings, failures]).toMatchObject([[{ fixable: false }], undefined]);
    expect(fs.readFileSync(`${cwd}/other`).equals(bytes)).toBe(true);
  });
});

it.each([
  ['plan.md', { 'hdlinter.conf.json': '' }, '# Caf\xe9\n', 'syntax/encoding'],
  ['tides/a.py', {}, '# coding: cp932\nx = "\x83\x5c"\n', 'syntax/encoding'],
  ['tides/a.py', {}, 'x = "\xe9"\n', 'python/syntax-error'],
])("a pack's file %s gets one finding", (file, more, text, rule) => {
  const python = { 'pyproject.toml': '[project]\nname = "tides"\n[tool.toolint]\n', 'tides/__init__.py': '' };
  return withTree({ files: { ...python, ...more, [file]: latin1(text) } }, async (cwd) => {
    const { findings } = await lint({ cwd, fix: 'aggressive' });
    expect(findings.filter((one) => one.file === file)).toMatchObject([{ rule }]);
    expect(fs.readFileSync(`${cwd}/${file}`)).toEqual(latin1(text));
  });
});

it('neither the baseline nor init rewrites such a file', () => {
  const bytes = latin1('{ "version": 1, "files": { "caf\xe9/CLAUDE.md": {} } }');
  expect(() => scaffold(() => bytes.toString(), { preset: 'strict' })).toThrow('not valid UTF-8');
  return withTree({ files: { '.agentlint/baseline.json': bytes } }, async (cwd) => {
    expect((await recordBaseline({ cwd })).failures).toMatchObject([{ message: expect.stringContaining('UTF-8') }]);
  });
});
