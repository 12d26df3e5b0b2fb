import { testerFor } from '@agentlint/testing';
import { expect, it } from 'vitest';
import { AGENT, AGENT_HEADER, agentWith, COMMAND, RULE } from '@agentlint/harness/markdown/examples';
import rule from './unclosed';

const tester = testerFor(rule);
const agent = (text) => ({ files: { [AGENT]: text } });
it('marks the opening fence, also where a later rule or table is taken for the closing one', async () => {
  for (const body of ['Review.\n', '# Review\n\nRead it all.\n\n---\n\nMore.\n', '| a |\n|---|\n']) {
    expect(await tester.marked(agent(`---\n${AGENT_HEADER}\n\n${body}`))).toEqual(['---']);
  }
});
it('says that Cursor loses the text before a later rule', async () => {
  const files = { [RULE]: '---\r\nalwaysApply: true\r\n\r\n# Style\r\n\r\nBe brief.\r\n\r\n---\r\nMore.\r\n' };
  expect(await tester.messages({ files })).toEqual([expect.stringContaining('lost')]);
});
it('leaves a leading horizontal rule and a commented header alone', () =>
  tester.run({
    valid: [{ files: { [COMMAND]: '---\n\n# Ship\n\nShip it.\n' } }, agentWith('\n# Limits\n\ntools: Read')],
  }));

it('takes a page between two horizontal rules for no frontmatter', async () => {
  const page = '---\n\n# Metrics\n\nHow to measure.\n\n## Usage\n\nRun it\n\nSpeed: [a\nmore\n\n---\n';
  expect(await tester.messages(agent(page))).toEqual([]);
});
