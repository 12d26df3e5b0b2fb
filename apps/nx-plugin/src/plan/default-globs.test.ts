import { matchGlobPaths } from 'nx/src/native';
import { expect, it } from 'vitest';
import { defaultGlobs } from './default-globs';

it('stays one short glob with one pair of braces, since every project carries it', () => {
  expect(defaultGlobs()).toEqual([expect.stringMatching(/^\*\*\/\{[^{}]{100,800}\}$/)]);
});

it('covers harness, config and ignore files at any depth, and no ordinary source', () => {
  const covered = [
    'AGENTS.md',
    'a/.claude/agents/b/c.md',
    '.github/agents/a.md',
    'a/.gitignore',
    'a/.codex-plugin/plugin.json',
    '.claude-plugin/marketplace.json',
    'agentlint.json',
  ];
  const others = ['README.md', 'src/index.ts', 'package.json', '.github/workflows/ci.yml', '.vscode/settings.json'];
  expect(matchGlobPaths(defaultGlobs(), covered)).not.toContain(false);
  expect(matchGlobPaths(defaultGlobs(), others)).not.toContain(true);
});
