import { testerFor } from '@agentlint/testing';
import { expect, test } from 'vitest';
import rule from './rule-language';
import { note, notesFolder } from './shared';

const marked = (body: string, fields = {}, config = {}) =>
  testerFor(rule).marked(notesFolder({ 'ops/a.md': note(body, fields) }, config));

test('marks the first phrase, also across a line break', async () => {
  expect(await marked('From now\non, never guess.')).toEqual(['From now\non']);
});

test('leaves alone code, comments, parts of words, fields and notes that are not active', async () => {
  expect(
    await marked('Nevertheless, set `restart: always`. <!-- never -->\n\n```\nalways\n```', { title: 'Never' }),
  ).toEqual([]);
  expect(await marked('Always use tabs.', { status: 'needs-review' })).toEqual([]);
});

test.each([{ rule_exempt_types: ['guide'] }, { rule_exempt_paths: ['ops/'] }])(
  '%j covers a person, never an agent',
  async (config) => {
    expect(await marked('Always tag.', { type: 'guide', written_by: 'human' }, config)).toEqual([]);
    expect(await marked('Always tag.', { type: 'guide', written_by: 'agent' }, config)).toEqual(['Always']);
    expect(await marked('Always tag.', { type: 'guide', written_by: 'human' })).toEqual(['Always']);
  },
);

test("takes the folder's own phrases as plain text, and its own statuses", async () => {
  const config = { rule_phrases: ['immer', 'a.b ('], active_statuses: ['live'] };
  expect(await marked('Always, axb (, immer.', { status: 'live' }, config)).toEqual(['immer']);
  expect(await marked('Always.', {}, { rule_phrases: [] })).toEqual([]);
});
