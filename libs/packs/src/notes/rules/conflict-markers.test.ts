import { testerFor } from '@agentlint/testing';
import { expect, test } from 'vitest';
import rule from './conflict-markers';
import frontmatter from './frontmatter';
import { note, notesFolder } from './shared';

const CONFLICT = '<<<<<<< HEAD\na: 1\n=======\na: 2\n>>>>>>> other';
const found = async (text: string, which = rule) =>
  (await testerFor(which).findings(notesFolder({ 'a.md': text }))).map(({ line, severity }) => `${line} ${severity}`);

test('each conflict is one error, as is the last marker of a half-resolved one', async () => {
  expect(await found(note(`${CONFLICT}\n\n${CONFLICT}\n\n>>>>>>> third`))).toEqual(['6 error', '12 error', '18 error']);
});

test('an underlined heading is none, and a fenced one may be an example', async () => {
  expect(await found(note('Heading\n======='))).toEqual([]);
  expect(await found(note(`~~~\n${CONFLICT}\n~~~`))).toEqual(['7 info']);
});

test('a conflict in the frontmatter is not also called bad YAML', async () => {
  expect(await found(`---\n${CONFLICT}\n---\n`)).toEqual(['2 error']);
  expect(await found(`---\n${CONFLICT}\n---\n`, frontmatter)).toEqual([]);
});
