import { expect, it } from 'vitest';
import { withTree } from '@agentlint/api';
import { inferProjects } from './infer';
import { project } from './testing/samples';

const FILES = {
  '.gitignore': '.nx\n',
  ...project('libs/a', 'a'),
  'libs/a/CLAUDE.md': '# A\n\n@../../style.md\n',
  ...project('libs/[id]', 'odd'),
  'style.md': '# Style\n',
};

const infer = ({ files = {}, nxJson = {}, options } = {}) => {
  const all = { ...FILES, ...files };
  const manifests = Object.keys(all).filter((file) => file.endsWith('project.json'));
  return withTree({ files: all }, (workspaceRoot) =>
    inferProjects(manifests, options, { workspaceRoot, nxJsonConfiguration: nxJson }),
  );
};
const outsideInputs = ({ targets }) => targets.agentlint.inputs.filter((input) => /\{workspaceRoot\}/.test(input));
const watching = (projects) => Object.keys(projects).filter((root) => outsideInputs(projects[root]).length > 0);

it.each([
  ['without', {}, ['.agentlint', '.agentlint/inputs']],
  ['with', { 'project.json': { name: 'top' }, 'CLAUDE.md': '# Top\n\n@libs/a/CLAUDE.md\n' }, ['.agentlint/inputs']],
])('watches files outside a project only from its own projects, %s a root project', async (_, files, expected) => {
  const projects = await infer({ files });
  expect(watching(projects).sort()).toEqual(expected);
  expect(outsideInputs(projects['.agentlint/inputs']).join()).toMatch(/package-lock\.json.*style\.md/);
});

it.each([[['*', '!agentlint-workspace']], [['!*-e2e']], [['directory:**']]])(
  'adds no project that a release of %j would take, and has the root task watch in its place',
  async (patterns) => {
    const projects = await infer({ nxJson: { release: { groups: { all: { projects: patterns } } } } });
    expect(watching(projects)).toEqual(['.agentlint']);
    expect(outsideInputs(projects['.agentlint']).join()).toContain('style.md');
    expect(outsideInputs(projects['.agentlint']).join()).not.toContain('!');
    expect(projects['.agentlint'].targets.agentlint.dependsOn).toHaveLength(1);
  },
);

it.each([[['libs/*']], [['tag:lib']], [['*', '!agentlint-*']]])(
  'adds its project beside a release of %j',
  async (patterns) => {
    expect(await infer({ nxJson: { release: { projects: patterns } } })).toHaveProperty(['.agentlint/inputs']);
  },
);

it('keeps a project that depends on every other from depending on ours', async () => {
  const files = { 'e2e/project.json': { name: 'e2e', implicitDependencies: ['*'] } };
  expect((await infer({ files })).e2e).toEqual({ implicitDependencies: ['!agentlint-workspace', '!agentlint-inputs'] });
  const single = await infer({ files, options: { singleTask: true } });
  expect(Object.keys(single).sort()).toEqual(['.agentlint', 'e2e']);
  expect(single.e2e.implicitDependencies).toEqual(['!agentlint-workspace']);
});

it('has each task watch for itself where a default replaces dependsOn', async () => {
  const withDefault = (dependsOn) => infer({ nxJson: { targetDefaults: { agentlint: { dependsOn } } } });
  const projects = await withDefault(['^build']);
  expect(watching(projects).sort()).toEqual(['.agentlint', 'libs/[id]', 'libs/a']);
  expect(outsideInputs(projects['libs/a']).join()).toContain('style.md');
  expect(await withDefault(['...', '^build'])).toHaveProperty(['.agentlint/inputs']);
});
