import { testerFor } from '@agentlint/testing';
import { expect, it } from 'vitest';
import { withHeader } from '@agentlint/harness/markdown/examples';
import rule from './never-applied';

const tester = testerFor(rule);
const COPILOT = '.github/instructions/a.instructions.md';
it('marks the mode that lacks its key', async () => {
  expect(await tester.marked(withHeader('.windsurf/rules/a.md', 'trigger: glob'))).toEqual(['glob']);
  expect(await tester.marked(withHeader('.kiro/steering/a.md', 'inclusion: auto\nname: a'))).toEqual(['auto']);
  expect(await tester.marked(withHeader('.clinerules/a.md', 'paths: []'))).toEqual(['[]']);
  expect(await tester.marked(withHeader(COPILOT, 'name: a'))).toEqual(['---']);
});
it('accepts a description, and leaves a wrong key to the frontmatter rules', () =>
  tester.run({
    valid: [
      ...['description: a', 'globs: "**"', 'applyto: "**"'].map((header) => withHeader(COPILOT, header)),
      { files: { 'eng/release.instructions.md': '# Releasing\n' } },
      withHeader('.windsurf/rules/a.md', 'trigger: glob\nglobs: *.ts'),
    ],
  }));
it("names a missing opening '---' as the cause", async () => {
  const files = { '.github/instructions/go.instructions.md': 'applyTo: "**/*.go"\n---\nGo.\n' };
  expect(await tester.messages({ files })).toEqual([expect.stringMatching(/^no '---' line opens/)]);
});
