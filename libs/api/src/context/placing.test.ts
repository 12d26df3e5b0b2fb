import { withTree } from '@agentlint/testing';
import { expect, it } from 'vitest';
import { describeWorkspaceContexts } from './context';

const placed = (files, rule) =>
  withTree({ files }, async (cwd) => {
    const { findings } = await describeWorkspaceContexts({ cwd, workers: 0 });
    return findings
      .filter((finding) => finding.rule.startsWith(rule))
      .map(({ directory, platforms }) => `${directory || '.'}: ${platforms.join(' ')}`);
  });
const uses = (...platforms) => ({ 'agentlint.json': { platforms } });

it.each([
  ['settings, in their own folder', { 'a/.claude/settings.json': '{' }, 'syntax/', ['a: claude']],
  [
    'a shared file, under each tool in use that loads it',
    { ...uses('codex', 'pi', 'gemini'), 'AGENTS.md': '# A\n\nPrices are in `src/gone.ts`.\n', 'src/a.ts': '' },
    'drift/',
    ['.: codex pi'],
  ],
  [
    "one tool's import, not under others that load the file",
    { ...uses('claude', 'cursor'), 'CLAUDE.md': '# A\n\n@docs/gone.md\n' },
    'imports/',
    ['.: claude'],
  ],
  [
    'unseen instructions, under the tool that misses them',
    { ...uses('claude', 'codex'), 'CLAUDE.md': '# A\n\nKeep changes small.\n' },
    'context/unseen',
    ['.: codex'],
  ],
  ['a tool that has no column, under none', { '.roo/mcp.json': '{' }, 'syntax/', ['.: ']],
])('places a finding on %s', async (_, files, rule, expected) => {
  expect(await placed(files, rule)).toEqual(expected);
});
