import { expect, it } from 'vitest';
import { buildReport, lint, withTree, writeTree } from '@agentlint/api';
import { lintTasks } from '../run/lint-tasks';
import { project } from '../testing/samples';
import { planOf } from './planner';

const layout = { roots: ['libs/a', 'libs/b', 'libs/docs'], hasRootProject: false };
const DEAD_LINK = 'See [the steps](steps.md).\n';
const SKILL = `---\nname: ship\ndescription: Use to ship\n---\n\n${DEAD_LINK}`;
const FILES = {
  ...project('libs/a', 'a'),
  ...project('libs/b', 'b'),
  'libs/docs/project.json': {},
  'CLAUDE.md': '# Top\n',
  'libs/b/guide.md': DEAD_LINK,
  'libs/docs/guide.md': DEAD_LINK,
};
const plan = (root) => planOf(root, { layout });
const taskIn = ({ tasks }, folder) => tasks.find((task) => task.folder === folder);

it('gives each file to the project around it, and finds what the command finds', () => {
  const files = {
    ...FILES,
    'CLAUDE.md': '# Top\n\n@libs/docs/guide.md\n',
    'libs/a/CLAUDE.md': '# A\n\n@../docs/guide.md\n',
    'libs/a/skills/ship/SKILL.md': SKILL,
    'libs/a/agents/plan.agent.md': 'Plan.\n',
    'libs/a/fixtures/.mcp.json': '{',
    '.agents/rules/style.md': DEAD_LINK,
  };
  const symlinks = { 'libs/a/.claude/skills': '../skills', 'libs/b/.claude/skills': '../../a/skills' };
  return withTree({ files, symlinks }, async (root) => {
    const { tasks } = await plan(root);
    const reports = await lintTasks(tasks, { session: { root }, fix: false });
    expect(reports.map(({ findings }) => findings.map(({ file }) => file))).toEqual([
      ['.agents/rules/style.md'],
      ['libs/a/agents/plan.agent.md', 'libs/a/skills/ship/SKILL.md'],
      [],
      ['libs/docs/guide.md'],
    ]);
    expect(buildReport(...reports)).toEqual(await lint({ cwd: root }));
  });
});

it.each(['libs/b', 'libs/docs'])('follows an import into %s as it comes and goes', (folder) =>
  withTree({ files: FILES }, async (root) => {
    const edited = (text) => {
      writeTree(root, { files: { 'CLAUDE.md': text } });
      return plan(root);
    };
    const before = await plan(root);
    const after = await edited(`# Top\n\n@${folder}/guide.md\n`);
    expect(taskIn(after, folder).facts).not.toBe(taskIn(before, folder)?.facts);
    expect(taskIn(after, folder).workspaceFiles).toContain('CLAUDE.md');
    expect(taskIn(after, 'libs/a')).toEqual(taskIn(before, 'libs/a'));
    expect((await edited('# Top\n')).tasks).toEqual(before.tasks);
  }),
);
