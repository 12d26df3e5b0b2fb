import { testerFor } from '@agentlint/testing';
import { expect, it } from 'vitest';
import rule from './missing-heading';

const tester = testerFor(rule);
const claude = (text) => ({ files: { 'CLAUDE.md': text } });
it('takes no comment in code for a heading, and excuses only a short pointer', async () => {
  expect(await tester.marked(claude('Run:\n\n```sh\n# build\n```\n'))).toEqual(['Run:']);
  expect(await tester.marked(claude(`@AGENTS.md\n${'- More.\n'.repeat(20)}`))).toEqual(['@AGENTS.md']);
  expect(await tester.messages(claude(''))).toEqual([expect.stringContaining('empty')]);
});
it('accepts any form of heading', () =>
  tester.run({
    valid: [
      'Shop\n====\n',
      'Intro.\n\n## Shop\n',
      '<h1>Shop</h1>\n',
      'Read this:\n\n@AGENTS.md\n',
      'Follow AGENTS.md.\n',
      'Our notes are in .notes/team.\n',
    ].map(claude),
  }));
