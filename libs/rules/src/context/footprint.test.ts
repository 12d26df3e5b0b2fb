import { concerns, openSession } from '@agentlint/api';
import { withTree } from '@agentlint/testing';
import { expect, it } from 'vitest';

const pair = (folder) => ({
  [`${folder}AGENTS.md`]: `# Guide\n\nAbout ${folder}.\n`,
  [`${folder}CLAUDE.md`]: '@AGENTS.md\n',
});
const HEALTHY = {
  ...pair(''),
  ...pair('a/'),
  ...pair('b/'),
  '.claude/rules/style.md': 'Short names.\n',
  '.cursor/rules/x.mdc': '---\n---\n',
};

const concerning = (files, paths) =>
  withTree({ files }, async (root) => {
    const session = openSession({ root, record: true });
    const { footprint } = await session.trace(session.discover({ folders: ['a'] }).subjects);
    return paths.filter((path) => concerns(footprint, path));
  });

it("a healthy package depends on what could change its findings, and not on siblings or other tools' rules", async () => {
  const deciding = ['AGENTS.md', 'AGENTS.override.md', 'CLAUDE.md', '.codex/config.toml', '.gemini/settings.json'];
  const inert = ['b/AGENTS.md', '.claude/rules/style.md', '.cursor/rules/x.mdc', 'opencode.json', '.pi/settings.json'];
  expect(await concerning(HEALTHY, [...deciding, ...inert])).toEqual(deciding);
});

it('a budget makes the rules above count, whatever its severity', async () => {
  const config = { rules: { 'context/budget': ['off', { claudeMaxTokens: 100 }] } };
  expect(await concerning({ ...HEALTHY, 'agentlint.json': config }, ['.claude/rules/new.md', 'b/AGENTS.md'])).toEqual([
    '.claude/rules/new.md',
  ]);
});
