import { testerFor } from '@agentlint/testing';
import { expect, it } from 'vitest';
import { withHeader } from '@agentlint/harness/markdown/examples';
import rule from './wrong-extension';

const tester = testerFor(rule);

it.each([
  '.claude/rules/a.mdc',
  '.cursor/rules/a/b.md',
  '.claude/settings.jsonc',
  '.gemini/commands/a.md',
  '.github/instructions/a.md',
])('reports %s', async (path) => {
  expect(await tester.findings(withHeader(path, 'description: a'))).toMatchObject([{ file: path, line: 1 }]);
});
it('leaves READMEs, sources of a loaded file and included text alone', () =>
  tester.run({
    valid: [
      {
        files: {
          '.cursor/rules/README.md': 'A.\n',
          '.claude/settings.jsonc': '{}',
          '.claude/settings.json': {},
          '.gemini/commands/rules.md': 'A.\n',
          '.gemini/commands/a.toml': 'prompt = "@{.gemini/commands/rules.md}"\n',
        },
      },
    ],
  }));
