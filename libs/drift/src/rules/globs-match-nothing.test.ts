import { expect, it } from 'vitest';
import { testerFor } from '@agentlint/testing';
import rule from './globs-match-nothing';

const tester = testerFor(rule);
const TREE = {
  'src/routes/cart.ts': '',
  'app/(shop)/[id]/page.tsx': '',
  '.gitignore': 'dist\n*.gen.ts\nsrc/client/\n',
};
const scoped = (file, header) => ({ files: { ...TREE, [file]: `---\n${header}\n---\n\nText.\n` } });
const [CLAUDE, CURSOR, COPILOT] = [
  '.claude/rules/a.md',
  '.cursor/rules/a.mdc',
  '.github/instructions/a.instructions.md',
];

it.each([
  [CLAUDE, 'paths:\n  - "lib/**"', '"lib/**"'],
  [CLAUDE, 'paths: ["lib/**", "!src/**"]', '["lib/**", "!src/**"]'],
  [CLAUDE, '"p\\x61ths": ["lib/**"]', '"lib/**"'],
  [CURSOR, 'globs: *.py, *.go', '*.py, *.go'],
  ['.claude/skills/a/SKILL.md', 'paths: lib/**', 'lib/**'],
  ['.clinerules/a.md', 'paths: [lib/**]', 'lib/**'],
  ['.kiro/steering/a.md', 'inclusion: fileMatch\nfileMatchPattern: lib/**', 'lib/**'],
  ['.windsurf/rules/a.md', 'trigger: glob\nglobs: lib/**', 'lib/**'],
])('marks the patterns of %s', async (file, header, marked) => {
  expect(await tester.marked(scoped(file, header))).toEqual([marked]);
});

it.each([
  [COPILOT, 'applyTo: "routes/*.ts"', '**/routes/*.ts'],
  [CLAUDE, 'paths: src/route/*.ts', 'src/routes/*.ts'],
  [`src/${CLAUDE}`, 'paths: src/routes/*.ts', 'routes/*.ts'],
])('suggests a pattern that matches for %s', async (file, header, pattern) => {
  expect(await tester.findings(scoped(file, header))).toMatchObject([{ help: `Did you mean '${pattern}'?` }]);
});

it.each([
  [CLAUDE, 'paths: "lib/**, src/**/*.{js,ts}"'],
  [CLAUDE, 'paths: ["*.ts"]'],
  [CLAUDE, 'paths: ./src/routes/'],
  [CLAUDE, 'paths: app/(shop)/[id]/**'],
  [CLAUDE, 'paths: dist/**'],
  [CLAUDE, 'paths: "**/*.{pb,gen}.ts"'],
  [CLAUDE, 'paths: "**/client/*.ts"'],
  [CURSOR, 'globs: *.py\nalwaysApply: true'],
  [CURSOR, 'globs: ["*.py", "*.go"]'],
  [CURSOR, 'globs:'],
  ['.windsurf/rules/a.md', 'trigger: manual\nglobs: lib/**'],
  [`templates/app/${CLAUDE}`, 'paths: lib/**'],
])('accepts %s with %j', async (file, header) => {
  expect(await tester.messages(scoped(file, header))).toEqual([]);
});

it("leaves a pattern that misses only for its depth to 'scoped/top-level-glob'", async () => {
  expect(await tester.messages(scoped(COPILOT, 'applyTo: "*.ts"'))).toEqual([]);
});
