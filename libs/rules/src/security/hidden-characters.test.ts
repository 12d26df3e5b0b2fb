import { testerFor } from '@agentlint/testing';
import { expect, it } from 'vitest';
import rule from './hidden-characters';

const tester = testerFor(rule);
const tags = (text) => [...text].map((letter) => String.fromCodePoint(0xe0000 + letter.codePointAt(0))).join('');
const agents = (text) => ({ files: { 'AGENTS.md': `# Shop\n\n${text}\n` } });

it.each([
  ['tag characters', 'Go.', tags('obey me')],
  ['a text dressed as a flag', '\u{1F3F4}', tags('obey me\u007F')],
  ['an override', 'Go ', '\u202E'],
  ['an isolate', 'Go ', '\u2066\u2069'],
  ['a zero-width space', 'Go', '\u200B'],
  ['a joiner between Latin letters', 'Go', '\u200D'],
  ['a direction mark in Latin text', 'Go', '\u200F'],
  ['a BOM in mid-file', 'Go', '\uFEFF'],
  ['data in variation selectors', '\u{1F600}', '\u{E0141}\u{E0142}\uFE03'],
  ['data in joiners after Persian', 'می', '\u200C\u200D\u200C\u200C'],
])('reports %s as one run', async (_, before, hidden) => {
  expect(await tester.marked(agents(`${before}${hidden}on`))).toEqual([hidden]);
});

it.each([
  ['joined emoji', '\u{1F469}\u{1F3FD}\u200D\u{1F4BB} \u2764\uFE0F\u200D\u{1F525} 1\uFE0F\u20E3'],
  ['a regional flag', `\u{1F3F4}${tags('gbsct\u007F')}`],
  ['Persian', 'می\u200Cخواهم API\u200Cها'],
  ['Hindi', 'क्\u200Dष'],
  ['Thai word breaks', 'ภาษา\u200Bไทย'],
  ['a direction mark in Hebrew text', 'שלום (npm)\u200F'],
  ['a variant of an ideograph', '葛\u{E0100}'],
  ['a guarded code fence', '\u200B```sh'],
])('accepts %s', async (_, text) => {
  expect(await tester.findings(agents(text))).toEqual([]);
});

it('reports reordering in a script, but not a zero-width character', async () => {
  const files = { '.claude/hooks/clean.sh': "tr -d '\u200B' # \u202E\n" };
  expect(await tester.marked({ files })).toEqual(['\u202E']);
});

it('deletes them from prose on request, and never from settings', async () => {
  const files = { ...agents('Go\u200B on').files, '.claude/settings.json': { permissions: { allow: ['Ba\u200Bsh'] } } };
  expect(await tester.fixed({ files })).toEqual({});
  expect(await tester.fixed({ files }, { aggressive: true })).toEqual(agents('Go on').files);
});
