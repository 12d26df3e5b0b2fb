import fs from 'node:fs';
import { join } from 'node:path';
import { lint, openSession } from '@agentlint/api';
import { withTree, writeTree } from '@agentlint/testing';
import { expect, test } from 'vitest';
import { plan, planning } from './shared';

const STATE = '.hdlinter/state.json';
const today = '2026-12-25';
const linked = (fields = {}, body?: string) =>
  plan({ 'Depends on': '[Budget](budget.md) [2026-05-11]', ...fields }, body);
const read = (root: string, path: string) => fs.readFileSync(join(root, path), 'utf8');

/** Accepts a plan and its budget, then changes the plan. */
function afterChange<T>(text: string, use: (root: string) => Promise<T>) {
  return withTree(planning(linked(), { 'budget.md': plan() }), async (root) => {
    expect((await lint({ cwd: root, today, writeState: true })).written).toEqual([STATE]);
    writeTree(root, { files: { 'plan.md': text } });
    return use(root);
  });
}
const messages = async (cwd: string, day = today) =>
  (await lint({ cwd, today: day, select: ['headers/freshness'] })).findings.map(({ message }) => message);

test.each([
  ['the body', linked({}, 'Other.')],
  ['the status', linked({ Status: 'Approved' })],
  ['the owner', linked({ Owner: 'Web' })],
  ['a dependency', linked({ 'Depends on': 'None' })],
  ['the body, with an earlier date', linked({ 'Last updated': '2026-01-01' }, 'Other.')],
])("a change of %s needs a new date, and --fix sets today's and accepts it", (_, text) =>
  afterChange(text, async (root) => {
    expect(await messages(root)).toEqual([expect.stringContaining('the content has changed')]);
    expect((await lint({ cwd: root, today, fix: 'safe' })).written).toEqual(['plan.md', STATE]);
    expect(read(root, 'plan.md')).toBe(text.replace(/(?<=Last updated: ).*/, today));
    expect(await messages(root, '2027-01-01')).toEqual([]);
  }),
);

test.each([
  ['line ends', linked().replaceAll('\n', '\r\n')],
  ['bullets and bold names', linked().replace(/^- (.*?):/gm, '* **$1**:')],
  ['the order', `- Milestone: M1\n${linked({ Milestone: undefined })}`],
  ["a link's date, label and spelling", linked({ 'Depends on': '[Costs](./budget.md) [2026-06-01]' })],
  ['an unknown field', linked({ Budget: '5' })],
  ['the body, with a later date', linked({ 'Last updated': '2026-05-12' }, 'Other.')],
])('a change of %s is in order', (_, text) =>
  afterChange(text, async (root) => expect(await messages(root)).toEqual([])),
);

test('a second change on the same day needs no later date', () =>
  afterChange(linked({}, 'Other.'), async (root) => expect(await messages(root, '2026-05-11')).toEqual([])));

test('a date that changed alone is put back', () =>
  afterChange(linked({ 'Last updated': today }), async (root) => {
    await lint({ cwd: root, today, fix: 'safe' });
    expect(read(root, 'plan.md')).toBe(linked());
  }));

test('state waits for a clean run of the whole folder, and then forgets deleted files', () =>
  afterChange('# No header\n', async (root) => {
    const before = read(root, STATE);
    writeTree(root, { files: { 'new.md': plan() } });
    await lint({ cwd: root, today, writeState: true, paths: ['new.md'] });
    expect(read(root, STATE)).toBe(before);
    fs.rmSync(join(root, 'plan.md'));
    await lint({ cwd: root, today, writeState: true });
    expect(Object.keys(JSON.parse(read(root, STATE)).documents)).toEqual(['budget.md', 'new.md']);
  }));

test.each([
  ['', 'damaged'],
  ['<<<<<<< HEAD\n{}', 'merge conflict'],
  ['{"version": 999}', "unknown version '999'"],
  ['{"version": 1, "documents": {}}', 'not written by agentlint'],
  ['{"version": 1, "tool": "agentlint", "documents": {"plan.md": {"hash": 1}}}', 'damaged'],
])('the state %j is refused and kept', (text, cause) =>
  withTree(planning(plan(), { [STATE]: text }), async (root) => {
    const { failures } = await lint({ cwd: root, fix: 'safe', writeState: true });
    expect(failures).toEqual([{ file: STATE, message: expect.stringMatching(`${cause}.*To start afresh, delete it`) }]);
    expect(read(root, STATE)).toBe(text);
  }),
);

test("a document's result depends on its own entry alone, and on the day only when the verdict does", () =>
  afterChange(linked(), async (root) => {
    const footprint = async (day: string) => {
      const session = openSession({ root, today: day, record: true });
      return (await session.trace(session.discover({ files: ['plan.md'] }).subjects)).footprint;
    };
    const before = await footprint(today);
    expect(before.paths).not.toContain(STATE);
    writeTree(root, { files: { 'other.md': plan() } });
    await lint({ cwd: root, today, writeState: true });
    expect(await footprint('2027-06-01')).toEqual(before);

    writeTree(root, { files: { 'plan.md': linked({}, 'Other.') } });
    expect(await footprint('2027-06-01')).toEqual(await footprint(today));
    expect(await footprint('2026-05-11')).not.toEqual(await footprint(today));
    await lint({ cwd: root, today, fix: 'safe' });
    expect((await footprint(today)).facts).not.toEqual(before.facts);
  }));

test.each([{ writeState: true }, { fix: 'safe' } as const])(
  'the run that first writes the state does not miss it: %o',
  (options) =>
    withTree(planning(plan()), async (cwd) => {
      expect(await lint({ cwd, today, ...options })).toMatchObject({ findings: [], written: [STATE] });
    }),
);

test('a change that is only a warning is still reported by the run that accepts it', () =>
  afterChange(linked({}, 'Other.'), async (cwd) => {
    writeTree(cwd, { files: { 'agentlint.json': { rules: { 'headers/freshness': 'warning' } } } });
    const report = await lint({ cwd, today, writeState: true });
    expect(report).toMatchObject({ findings: [{ rule: 'headers/freshness' }], written: [STATE] });
  }));
