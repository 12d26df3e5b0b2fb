import { testerFor } from '@agentlint/testing';
import { expect, it } from 'vitest';
import { importing } from './examples';
import rule from './missing';

const tester = testerFor(rule);
const claude = (text) => importing('CLAUDE.md', text);
it('is an error on a line of its own and a warning in a sentence', async () => {
  expect(await tester.marked(claude('See **@docs/gone.md** and @docs/gone.ts, or @docs/style'))).toEqual([
    '@docs/gone.md',
    '@docs/gone.ts',
    '@docs/style',
  ]);
  expect(await tester.findings(claude('- @docs/styel.md\n\nSee @gone.md now'))).toMatchObject([
    { severity: 'error', help: "Did you mean '@docs/style.md'?" },
    { severity: 'warning' },
  ]);
});
it('explains a path that was written from the root', async () => {
  expect(await tester.findings(importing('.claude/CLAUDE.md', '@docs/style.md'))).toMatchObject([
    { help: "Did you mean '@../docs/style.md'?" },
  ]);
});
it('follows a chain, but leaves a linted file to speak for itself', async () => {
  const files = {
    'CLAUDE.md': '@docs/a.md\n@AGENTS.md\n',
    'docs/a.md': '@gone.md\n@../CLAUDE.md\n',
    'AGENTS.md': '@lost.md\n',
  };
  expect(await tester.findings({ files })).toMatchObject([
    { file: 'AGENTS.md' },
    { file: 'CLAUDE.md', line: 1, message: expect.stringContaining("in 'docs/a.md'") },
  ]);
});
it('takes no handle, package, decorator, code or unjudged path for a missing file', () =>
  tester.run({
    valid: [
      claude('Ask @oncall or @web.team at a@b.md about @types/node, @shop/chart.js, @app.get("/a.md") and @/lib/a.ts.'),
      claude(
        '`@a.md`\n\n~~~\n@b.md\n~~~\n\n    @c.md\n\n<!-- @d.md -->\n\n@~/e.md @../f.md @docs/style.md#names @docs/*.md',
      ),
      { files: { 'CLAUDE.md': '@mine.md\n@my\\ notes.md\n', 'my notes.md': 'A.\n', '.gitignore': 'mine.md\n' } },
      importing('AGENTS.md', '@gone.md'),
      { files: { 'CLAUDE.md': 'Ask @security first.\n', 'security.md': 'A.\n' } },
    ],
  }));
it('serves Gemini CLI and Copilot', async () => {
  for (const name of ['GEMINI.md', '.github/copilot-instructions.md']) {
    expect(await tester.marked(importing(name, '@./gone.md'))).toEqual(['@./gone.md']);
  }
});

it.each([
  ['Types are in @src/types.py here.', 'info'],
  ['Follow @docs/style.md here.', 'warning'],
  ['@src/types.py', 'error'],
])('rates %j, written from the root, as %s', async (line, severity) => {
  const files = { '.claude/rules/a.md': `${line}\n`, 'src/types.py': '', 'docs/style.md': '' };
  expect(await tester.findings({ files })).toMatchObject([{ severity }]);
});
