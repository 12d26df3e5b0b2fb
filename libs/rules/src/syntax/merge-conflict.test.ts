import { testerFor } from '@agentlint/testing';
import { expect, it } from 'vitest';
import rule from './merge-conflict';

const tester = testerFor(rule);
const CONFLICT = ['<'.repeat(7) + ' HEAD', 'Use tabs.', '='.repeat(7), 'Use spaces.', '>'.repeat(7) + ' main', ''].join(
  '\n',
);

it.each(['\n', '\r\n'])('reports each conflict once, with line ends %j', async (end) => {
  const text = `# Shop\n\n${CONFLICT}\n${CONFLICT}`.replaceAll('\n', end);
  expect(await tester.marked({ files: { 'AGENTS.md': text } })).toEqual(['<<<<<<< HEAD', '<<<<<<< HEAD']);
});

it('reports one in a hook script', async () => {
  expect(await tester.findings({ files: { '.claude/hooks/check.sh': `#!/bin/sh\n${CONFLICT}` } })).toMatchObject([
    { line: 2 },
  ]);
});

it('accepts an example in a fence, a lone marker and an underlined heading', async () => {
  const files = {
    'AGENTS.md': `~~~\n${CONFLICT}~~~\n`,
    'CLAUDE.md': 'Merging\n=======\n\n<<<<<<< opens a conflict.\n',
  };
  expect(await tester.findings({ files })).toEqual([]);
});

it('leaves a conflict that breaks the frontmatter to that rule', async () => {
  expect(await tester.findings({ files: { '.claude/agents/a.md': `---\nname: a\n${CONFLICT}---\n` } })).toEqual([]);
});
