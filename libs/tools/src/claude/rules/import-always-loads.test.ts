import { testerFor } from '@agentlint/testing';
import { expect, it } from 'vitest';
import rule from './import-always-loads';

const tester = testerFor(rule);
const tree = (header, others) => ({
  files: { '.claude/rules/a.md': `---\n${header}\n---\n\n@../../docs/a.md\n`, 'docs/a.md': 'Go.\n', ...others },
});

it('marks the import', async () => {
  expect(await tester.marked(tree('paths: src/**'))).toEqual(['@../../docs/a.md']);
});
it('accepts a rule that always loads, and a file that is loaded anyway', () =>
  tester.run({
    valid: [tree('owner: web'), tree('paths: "**"'), tree('paths: src/**', { 'CLAUDE.md': '@docs/a.md\n' })],
  }));
