import fc from 'fast-check';
import { expect, it } from 'vitest';
import { anyChange, apply, nameProjects, START, TAG_FILE } from './testing/changes';
import { NX_JSON, NxWorkspace } from './testing/nx-workspace';

const CHANGES = Number(process.env.AGENTLINT_TEST_CHANGES ?? 20);
const SEED = Number(process.env.AGENTLINT_TEST_SEED ?? 1);
const CHANGES_A_STEP = CHANGES < 1000 ? 5 : 10;
/** Errors pile up, and a task that fails is never cached, so a sequence is kept short. */
const STEPS = Math.min(5, Math.ceil(CHANGES / CHANGES_A_STEP));

const TAG_PLUGIN = `const fs = require('fs');
exports.createNodes = exports.createNodesV2 = ['apps/*/${TAG_FILE}', (files, _, { workspaceRoot }) => files
  .map((file) => [file, file.replace('/${TAG_FILE}', '')])
  .filter(([, root]) => fs.existsSync(workspaceRoot + '/' + root + '/project.json'))
  .map(([file, root]) => [file, { projects: { [root]: { tags: [fs.readFileSync(workspaceRoot + '/' + file, 'utf8')] } } }])];`;

it(`agrees with a fresh run through ${CHANGES} random changes`, { timeout: 0 }, async () => {
  const step = fc.record({
    changes: fc.array(anyChange, { minLength: CHANGES_A_STEP, maxLength: CHANGES_A_STEP }),
    today: fc.constantFrom('2026-03-01', '2026-03-01', '2026-09-01'),
  });
  const sequences = fc.array(step, { minLength: STEPS, maxLength: STEPS });
  const workspace = new NxWorkspace(START);
  nameProjects(workspace.root);
  const nxJson = { ...NX_JSON, plugins: ['agentlint/plugin', './tags.cjs'] };
  workspace.write({ files: { 'nx.json': nxJson, 'tags.cjs': TAG_PLUGIN, 'tsconfig.base.json': {} } });
  workspace.git('add', '-f', 'house');
  const start = workspace.installed().git('rev-parse', 'HEAD').trim();
  const tally = { changes: 0, tasks: 0, cached: 0 };
  const lintAll = async (today) => {
    workspace.env = { ...workspace.env, AGENTLINT_TODAY: today };
    const { tasks, executed } = await workspace.agrees('run-many -t agentlint');
    tally.tasks += tasks.length;
    tally.cached += tasks.length - executed.length;
  };

  const agreesThroughout = fc.asyncProperty(sequences, async (steps) => {
    // The cache stays, so that later sequences meet the results of earlier ones.
    workspace.git('reset', '-q', '--hard', start);
    workspace.git('clean', '-fdqx', '-e', '/node_modules', '-e', '/.nx');
    await lintAll('2026-03-01');
    for (const { changes, today } of steps) {
      for (const change of changes) apply(workspace.root, change);
      tally.changes += changes.length;
      // A pull request holds what git tracks, whatever the ignore files say.
      workspace.git('add', '-Af', '--', '.', ':!node_modules', ':!.nx', ':!.agentlint/reports');
      workspace.commit();
      await workspace.agrees('affected -t agentlint --base=HEAD~1');
      await lintAll(today);
    }
    console.log(`${tally.changes} changes; ${tally.cached} of ${tally.tasks} tasks under run-many came from the cache`);
  });
  try {
    const numRuns = Math.ceil(CHANGES / CHANGES_A_STEP / STEPS);
    await fc.assert(agreesThroughout, { seed: SEED, numRuns, endOnFailure: true, includeErrorInReport: true });
  } finally {
    await workspace.dispose();
  }
  expect(tally.changes).toBeGreaterThanOrEqual(CHANGES);
  expect(tally.cached).toBeGreaterThan(0);
});
