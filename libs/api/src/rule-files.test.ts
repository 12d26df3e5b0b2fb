import { expect, it } from 'vitest';
import { RULES } from './built-ins';
import { filesCheckedBy } from './rule-files';

it("gives the paths of a tool apart from those of the tool's plugins", () => {
  expect(filesCheckedBy({ kinds: ['claude-mcp', 'gemini-extension-hooks', 'plugin-mcp'] })).toEqual(
    expect.arrayContaining([
      { owner: 'Claude Code', patterns: ['.mcp.json'], others: [] },
      { owner: 'Claude Code plugins', patterns: ['.mcp.json'], others: [] },
      { owner: 'Gemini CLI extensions', patterns: ['hooks/hooks.json'], others: [] },
    ]),
  );
});

it('describes the files that have no fixed path, once', () => {
  expect(filesCheckedBy({ kinds: ['imported-markdown', 'imported-text'] })).toEqual([
    { owner: 'Several tools', patterns: [], others: ['files that instructions import'] },
  ]);
});

it('names some files for each built-in rule', () => {
  expect(RULES.filter((rule) => filesCheckedBy(rule).length === 0).map(({ id }) => id)).toEqual([]);
});
