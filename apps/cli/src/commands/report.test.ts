import { lint } from '@agentlint/api';
import { withTree, writeTree } from '@agentlint/testing';
import { agentlint, WORD_RULE_FILES } from '@agentlint/testing/command';
import { describe, expect, it } from 'vitest';
import { currentPlan } from '../../../nx-plugin/src/plan/current';
import { layoutOf } from '../../../nx-plugin/src/plan/layout';

const files = {
  ...WORD_RULE_FILES,
  'nx.json': { plugins: ['agentlint/plugin'] },
  'AGENTS.md': '# Harbor\n\nA FIXME.\n',
  'api/project.json': { name: 'api' },
  'api/AGENTS.md': '# API\n\nA TODO.\n',
};

/** Writes the reports of the tasks in these folders, as the executor would. */
async function runTasks(root, folders) {
  const { tasks } = await currentPlan(root, { layout: layoutOf(root, ['api/project.json']) });
  for (const { report, subjects, basis } of tasks.filter(({ folder }) => folders.includes(folder))) {
    const found = await lint({ cwd: root, paths: subjects.map(({ path }) => path) });
    writeTree(root, { files: { [report]: { ...found, task: { basis } } } });
  }
}

describe('report', () => {
  it.each(['text', 'json', 'sarif', 'github', 'gitlab', 'junit'])(
    'gives in %s what a run of the command gives',
    (format) =>
      withTree({ files }, async (root) => {
        await runTasks(root, ['', 'api']);
        const merged = await agentlint(`${root}/api`, ['report', '-f', format]);
        expect(merged).toEqual(await agentlint(`${root}/api`, ['..', '-f', format]));
        expect(merged.code).toBe(1);
      }),
  );

  it('exits 2 with no report, and names a task whose report is missing', () =>
    withTree({ files }, async (root) => {
      expect(await agentlint(root, ['report', '--exit-zero'])).toMatchObject({ code: 2, stdout: '' });
      await runTasks(root, ['api']);
      expect(await agentlint(root, ['report'])).toMatchObject({
        code: 0,
        stderr: expect.stringContaining('the root task'),
      });
      expect((await agentlint(root, ['report', '--max-warnings', '0'])).code).toBe(1);
    }));
});
