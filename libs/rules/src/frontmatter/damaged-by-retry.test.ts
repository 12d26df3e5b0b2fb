import { testerFor } from '@agentlint/testing';
import { expect, it } from 'vitest';
import { AGENT, agentWith, SKILL, skillWith, withHeader } from '@agentlint/harness/markdown/examples';
import rule from './damaged-by-retry';

const tester = testerFor(rule);
const LIST = 'name: a\ndescription: Use when: due\ntools: [Read, Grep]';

it('knows the versions that damage a list', async () => {
  const config = { 'agentlint.json': { toolVersions: { claude: '2.1.112' } } };
  expect(await tester.messages(withHeader(AGENT, LIST, config))).toEqual([
    expect.stringContaining("quotes 'tools' too"),
  ]);
});
it('marks the value that sets off the repair, and quotes only that', async () => {
  for (const rest of ['model: opus # the best', 'initialPrompt: |\n  Start here']) {
    const tree = withHeader(AGENT, `name: a\ndescription: Use when: due\n${rest}`);
    expect(await tester.marked(tree)).toEqual(['Use when: due']);
    expect(await tester.fixed(tree)).toEqual(withHeader(AGENT, `name: a\ndescription: "Use when: due"\n${rest}`).files);
  }
});
it('accepts a repair that harms nothing', () =>
  tester.run({
    valid: [
      skillWith('argument-hint: [a] [b]'),
      agentWith('tools: [Read]'),
      withHeader(AGENT, LIST),
      withHeader(SKILL, 'description: a: b\nargument-hint: [a]'),
    ],
  }));
