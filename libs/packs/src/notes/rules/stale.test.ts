import { openSession } from '@agentlint/api';
import { testerFor, withTree } from '@agentlint/testing';
import { expect, test } from 'vitest';
import { note, notesFolder } from './shared';
import rule from './stale';

const marked = (body: string, fields: Record<string, string>, config = {}) =>
  testerFor(rule).marked(notesFolder({ 'a.md': note(body, fields) }, config), { today: '2026-12-25' });

test('a note is stale on the day after its window', async () => {
  expect(await marked('Text.', { updated: '2026-12-04' })).toEqual([]);
  expect(await marked('Text.', { updated: '2026-12-03' })).toEqual(['2026-12-03']);
  expect(await marked('Text.', { updated: '2026-12-03' }, { stale_days: 22 })).toEqual([]);
});

test('a real date in the body counts', async () => {
  expect(await marked('Measured 2026-12-20T10:00Z.', { updated: '2020-01-01' })).toEqual([]);
  expect(await marked('Part 2026-13-45, since 2021-01-01.', { updated: '2020-01-01' })).toEqual(['2021-01-01']);
});

test('a reviewed date holds for good, or for reviewed_days', async () => {
  const fields = { updated: '2020-01-01', reviewed: '2026-10-01' };
  expect(await marked('Text.', fields)).toEqual([]);
  expect(await marked('Text.', fields, { reviewed_days: 90 })).toEqual([]);
  expect(await marked('Text.', fields, { reviewed_days: 60 })).toEqual(['2026-10-01']);
  expect(await marked('Text.', { ...fields, reviewed: 'yes' })).toEqual(['2020-01-01']);
});

test('archived and undated notes are not stale', async () => {
  expect(await marked('Text.', { updated: '2020-01-01', status: 'archived' })).toEqual([]);
  expect(await marked('Text.', {})).toEqual([]);
});

test('a cached result lasts until the day on which the verdict changes', () =>
  withTree(notesFolder({ 'a.md': note('Text.', { updated: '2026-12-04' }) }), async (root) => {
    const footprint = async (today: string) => {
      const session = openSession({ root, today, record: true });
      return (await session.trace(session.discover().subjects)).footprint;
    };
    expect(await footprint('2026-12-25')).toEqual(await footprint('2026-12-05'));
    expect(await footprint('2026-12-26')).not.toEqual(await footprint('2026-12-25'));
    expect(await footprint('2027-06-01')).toEqual(await footprint('2026-12-26'));
  }));
