import fs from 'node:fs';
import { describe, expect, it } from 'vitest';
import { FAKE_TOKEN, withHouseRules } from '@agentlint/testing';
import { lint, recordBaseline, sourceLines, withTree, writeTree } from '../index';

const select = ['house', 'file'];
const inTree = (text, use, more) => withTree({ files: { ...withHouseRules(), 'AGENTS.md': text }, ...more }, use);
const linesOf = ({ findings }) => findings.map(({ line, rule }) => `${line} ${rule}`);
const lines = (text, options) => inTree(text, async (cwd) => linesOf(await lint({ cwd, select, ...options })));

describe('findings', () => {
  it('have the same place in a CRLF file', async () => {
    for (const end of ['\n', '\r\n']) {
      const { findings } = await inTree(`# A${end}${end}A TODO${end}`, (cwd) => lint({ cwd, select }));
      expect(findings).toMatchObject([{ line: 3, column: 3, endLine: 3, endColumn: 7, fixable: true }]);
    }
  });

  it('stop at 100 for a rule and file, and say so', async () => {
    const { findings } = await inTree('TODO\n'.repeat(130), (cwd) => lint({ cwd, select }));
    expect(findings).toHaveLength(100);
    expect(findings.at(-1).message).toBe('unfinished (stopping at 100; this file has 30 more)');
  });

  it('end a rule that goes on and on, unless some may be suppressed', async () => {
    const last = (text) => inTree(text, async (cwd) => (await lint({ cwd, select })).findings.at(-1));
    const many = 'TODO\n'.repeat(1500);
    expect((await last(many)).message).toBe('unfinished (stopping at 100; this file has at least 900 more)');
    const text = `<!-- agentlint-disable house -->\n\n${many}\n<!-- agentlint-enable house -->\n\nTODO\n`;
    expect(await last(text)).toMatchObject({ line: 1506, message: 'unfinished' });
  });

  it('come once for a text that has two names in one folder', async () => {
    const { findings } = await inTree('TODO\n', (cwd) => lint({ cwd, select }), {
      symlinks: { 'CLAUDE.md': 'AGENTS.md' },
    });
    expect(findings.map(({ file }) => file)).toEqual(['AGENTS.md']);
  });

  it('repeat no part of a secret, in a message, a frame or a diff', async () => {
    const shown = await inTree(`TODO\nkey ${FAKE_TOKEN}\n`, async (cwd) => {
      const { findings, diff } = await lint({ cwd, select, fix: 'safe', dryRun: true });
      return [findings[1].message, sourceLines(cwd)('AGENTS.md', 2), diff];
    });
    for (const text of shown) expect(text).toMatch(/key \*{30}/);
  });
});

describe('suppression comments', () => {
  it('cover the next line that holds text, or all until they are ended', async () => {
    expect(await lines('<!-- agentlint-disable-next-line house/todo -- planned -->\n\nTODO\nTODO\n')).toEqual([
      '4 house/todo',
    ]);
    expect(
      await lines('TODO\n\n<!-- agentlint-disable house -->\nTODO\n\n<!-- agentlint-enable house/todo -->\nTODO\n'),
    ).toEqual(['1 house/todo', '7 house/todo']);
    expect(await lines('TODO\n\n<!-- agentlint-disable-file -->\n')).toEqual([]);
  });

  it('cover only what they name, and mean nothing in code', async () => {
    expect(await lines('<!-- agentlint-disable-next-line house/line -->\nkey TODO\n')).toEqual(['2 house/todo']);
    expect(await lines('```\n<!-- agentlint-disable -->\n```\n\n`<!-- agentlint-disable -->` TODO\n')).toEqual([
      '5 house/todo',
    ]);
  });

  it('are reported when idle or misspelt, unless the rule did not run', async () => {
    const text = '<!-- agentlint-disable house/todo, house/tood -->\n';
    const { findings } = await inTree(text, (cwd) => lint({ cwd, select }));
    expect(findings.map(({ message }) => message)).toEqual([
      "this comment suppresses no finding of 'house/todo'",
      "unknown rule 'house/tood'",
    ]);
    expect(await lines('<!-- agentlint-disable house/todo -->\n', { ignore: ['house/todo'] })).toEqual([]);
  });
});

it('masks a secret in the message of any failure', async () => {
  const files = { 'hdlinter.conf.json': '', '.hdlinter/state.json': { version: FAKE_TOKEN } };
  const { failures } = await withTree({ files }, (cwd) => lint({ cwd }));
  expect(failures).toMatchObject([{ message: expect.stringContaining(`version '"${'*'.repeat(40)}"'`) }]);
});

describe('the baseline', () => {
  it('hides old findings wherever they move, past the first 100 too, and no new one', async () => {
    await inTree('TODO\n'.repeat(120), async (cwd) => {
      expect(await recordBaseline({ cwd, select })).toEqual({
        errors: 0,
        file: '.agentlint/baseline.json',
        findings: 120,
        failures: [],
      });
      writeTree(cwd, { files: { 'AGENTS.md': `# A\r\n${'TODO\r\n'.repeat(121)}` } });
      const report = await lint({ cwd, select });
      expect([linesOf(report), report.summary.baselined]).toEqual([['122 house/todo'], 120]);
    });
  });

  const afterChange = (before, after, select) =>
    withTree({ files: before }, async (cwd) => {
      await recordBaseline({ cwd, select });
      writeTree(cwd, { files: after });
      return (await lint({ cwd, select })).findings.map(({ message }) => message);
    });

  it('still hides a finding about a whole file when other text stands at its mark', async () => {
    const long = (word) => `${word}\n`.repeat(510);
    const files = (word) => ({ 'hdlinter.conf.json': '', 'plan.md': long(word), 'CLAUDE.md': long(word) });
    const select = ['instructions', 'headers/missing'];
    expect(await afterChange({}, files('Old.'), select)).toHaveLength(3);
    expect(await afterChange(files('Old.'), files('New.'), select)).toEqual([]);
  });

  it('tells apart two mistakes that are marked in one place', async () => {
    const config = { 'agentlint.json': { docs: { required: ['title', 'owner'] } } };
    const doc = (field) => ({ ...config, 'docs/a.md': `---\n${field}: a\n---\n` });
    expect(await afterChange(doc('title'), doc('owner'), ['docs'])).toEqual(["missing required field 'title'"]);
  });

  it('does not take a new token for the accepted one', async () => {
    const holding = (token, above = '') => ({ 'CLAUDE.md': `# A\n\n${above}Use ${token}\n` });
    const [old, other] = [holding(FAKE_TOKEN), holding(FAKE_TOKEN.replace('Zk3', 'Qw7'))];
    expect(await afterChange(old, holding(FAKE_TOKEN, 'More.\n'), ['security'])).toEqual([]);
    expect(await afterChange(old, other, ['security'])).toHaveLength(1);
  });

  it("leaves the packs' running figures in the report", async () => {
    const notes = { 'agentlint.json': { notes: {} }, 'a.md': '# A\n' };
    expect(await afterChange(notes, {}, ['notes'])).toEqual([
      expect.stringContaining('0/1 notes carry'),
      expect.stringContaining('review queue'),
    ]);
  });

  it.each([
    ['neverBaselined', ['a figure']],
    ['standing', ['a figure']],
    ['other', []],
  ])('reads %s on a custom rule', async (field, left) => {
    const rule = `exports.rules = [{ id: 'house/figure', severity: 'info', kinds: ['agents-md'], ${field}: true,
      check: ({ report }) => report({ start: 0, end: 0, message: 'a figure' }) }];`;
    const files = { 'agentlint.json': { plugins: ['./house.cjs'] }, 'house.cjs': rule, 'AGENTS.md': '# A\n' };
    expect(await afterChange(files, {}, ['house'])).toEqual(left.map((text) => expect.stringContaining(text)));
  });

  it('keeps the entries of files and rules that a narrower run left out', async () => {
    await inTree('TODO\nkey\n', async (cwd) => {
      writeTree(cwd, { files: { 'a/AGENTS.md': 'TODO\n' } });
      await recordBaseline({ cwd, select });
      await recordBaseline({ cwd, select, paths: ['a'] });
      await recordBaseline({ cwd, select: ['house/line'] });
      expect((await lint({ cwd, select })).findings).toEqual([]);
    });
  });

  it('records nothing for a rule that does not exist', async () => {
    const { failures } = await inTree('TODO\n', (cwd) => recordBaseline({ cwd, select: ['nope'] }));
    expect(failures).toEqual([{ message: expect.stringContaining("unknown rule 'nope'") }]);
  });

  it('opens in the form of version 1', async () => {
    await inTree('TODO\n', async (cwd) => {
      writeTree(cwd, {
        files: {
          '.agentlint/baseline.json': { version: 1, files: { 'AGENTS.md': { 'house/todo 93352f4b88a8ebcd': 1 } } },
        },
      });
      expect((await lint({ cwd, select })).findings).toEqual([]);
    });
  });

  it.each(['{"version": 1, "fi', '{"version": 2}', '{"version": 1, "files": []}', 'null'])(
    'is named and left alone when it holds %s',
    async (text) => {
      await inTree('TODO\n', async (cwd) => {
        writeTree(cwd, { files: { '.agentlint/baseline.json': text } });
        const report = await lint({ cwd, select });
        expect([report.failures[0].file, report.findings.length]).toEqual(['.agentlint/baseline.json', 1]);
        expect((await recordBaseline({ cwd })).failures[0].message).toContain('start afresh');
        expect(fs.readFileSync(`${cwd}/.agentlint/baseline.json`, 'utf8')).toBe(text);
      });
    },
  );
});
