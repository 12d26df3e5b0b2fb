import { testerFor } from '@agentlint/testing';
import { expect, it } from 'vitest';
import { plugin } from '@agentlint/harness/plugins/examples';
import rule from './replaced-folder';

const tester = testerFor(rule);
const files = { 'commands/ship.md': 'Ship it.', 'more/test.md': 'Test it.' };

it('names a file that is lost', async () => {
  const tree = plugin({ commands: './more' }, files);
  expect(await tester.marked(tree)).toEqual(['"commands"']);
  expect(await tester.messages(tree)).toEqual([expect.stringContaining("'commands/ship.md'")]);
});

it('accepts a list that chooses from the default folder, and a default folder with only a README', async () => {
  expect(await tester.findings(plugin({ commands: ['./more', './commands/ship.md'] }, files))).toEqual([]);
  expect(
    await tester.findings(
      plugin({ commands: './more' }, { 'commands/README.md': 'Moved.', 'more/test.md': 'Test it.' }),
    ),
  ).toEqual([]);
});
