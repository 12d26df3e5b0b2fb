import { defineRule } from '@agentlint/harness';
import { PROSE_KINDS } from '@agentlint/harness/audience';
import { quote } from '@agentlint/syntax';
import { staleTasks, type StaleTask } from '../nx-tasks';
import { pointAt, REPOSITORY } from './suggestion';

const WORKSPACE = {
  'nx.json': {},
  'libs/cart/project.json': { name: 'cart', targets: { test: { command: 'vitest' } } },
};

export default defineRule({
  id: 'drift/nx-task-missing',
  severity: 'warning',
  kinds: PROSE_KINDS,
  description: 'An Nx command names a project, target or configuration that the workspace does not have.',
  source: REPOSITORY,
  needsGraph: true,
  references: { staleTasks },
  examples: {
    wrong: { files: { 'AGENTS.md': '# Shop\n\nRun `nx run cart:tests`.\n', ...WORKSPACE } },
    right: { files: { 'AGENTS.md': '# Shop\n\nRun `nx run cart:test`.\n', ...WORKSPACE } },
  },
  check({ file, references, report }) {
    for (const stale of references.staleTasks) {
      const listing =
        stale.project === undefined || stale.missing === 'project'
          ? 'nx show projects'
          : `nx show project ${stale.project}`;
      report({ ...pointAt(stale, file, `${quote(listing)} lists what there is.`), message: messageOf(stale) });
    }
  },
});

function messageOf({ missing, name, project, target }: StaleTask): string {
  if (project === undefined) return `no project has a target ${quote(name)}, so Nx runs nothing for it`;
  if (missing === 'project') return `the workspace has no project ${quote(name)}, so Nx cannot run the task`;
  if (missing === 'target') return `project ${quote(project)} has no target ${quote(name)}, so Nx cannot run it`;
  return `${quote(`${project}:${target.slice(0, -name.length - 1)}`)} has no configuration ${quote(name)}, so Nx cannot apply it`;
}
