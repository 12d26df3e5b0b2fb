import { testerFor } from '@agentlint/testing';
import { expect, test } from 'vitest';
import rule from './missing-style';

const helpFor = async (outputStyle) => {
  const files = {
    '.claude/settings.json': { outputStyle },
    '.claude/output-styles/terse.md': '---\nname: Short answers\n---\n\nOne line.\n',
    '.claude/output-styles/plain.md': 'No lists.\n',
  };
  return (await testerFor(rule).findings({ files })).map(({ help }) => help);
};

test.each([
  ['terse', 'Short answers'],
  ['short-answers', 'Short answers'],
  ['.claude/output-styles/plain.md', 'plain'],
  ['Explanatroy', 'Explanatory'],
])('reports %j', async (chosen, meant) => {
  expect(await helpFor(chosen)).toEqual([`Write '${meant}'.`]);
});

test.each(['Short answers', 'plain', 'explanatory', 'My own'])('accepts %j', async (chosen) => {
  expect(await helpFor(chosen)).toEqual([]);
});
