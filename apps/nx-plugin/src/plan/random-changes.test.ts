import fs from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { matchGlobPaths } from 'nx/src/native';
import { expect, it } from 'vitest';
import { findMissingTask, openSession, withTree } from '@agentlint/api';
import { graphOf } from '../graph';
import { inputsOf, sharedPatterns } from '../inputs';
import { lintTasks } from '../run/lint-tasks';
import { anyChange, apply, forgetModulesIn, nameProjects, START, TAG_FILE } from '../testing/changes';
import { STAGED_CHANGES, STAGED_RULES } from '../testing/staged-changes';
import { checkedPlan, useDataFolder } from '../testing/kept-plans';
import { useBuiltProbe } from '../testing/probe';
import { withInferredTags } from './current';
import { layoutOf, ownerIn } from './layout';

// A model of Nx around its real glob matcher. It is quick enough to check every single change, failing tasks included,
// where the end-to-end test has to make several at a time.

const CHANGES = Number(process.env.AGENTLINT_TEST_CHANGES ?? 120);
const SEED = Number(process.env.AGENTLINT_TEST_SEED ?? 1);
const LENGTH = 40;

/** What git would see of each file. */
function snapshotOf(root, folder = '', files = new Map()) {
  for (const entry of fs.readdirSync(join(root, folder), { withFileTypes: true })) {
    const path = folder ? `${folder}/${entry.name}` : entry.name;
    const file = join(root, path);
    if (entry.isDirectory()) snapshotOf(root, path, files);
    else if (entry.isSymbolicLink()) files.set(path, { link: fs.readlinkSync(file) });
    else files.set(path, { text: fs.readFileSync(file, 'utf8'), mode: fs.statSync(file).mode });
  }
  return files;
}

function matching(folder, inputs, paths, ownerOf) {
  const filesets = inputs.filter((input) => typeof input === 'string');
  const among = (token, prefix, candidates) => {
    const globs = filesets.filter((one) => one.includes(token)).map((one) => one.replace(token, prefix));
    const matches = globs.length > 0 ? matchGlobPaths(globs, candidates) : [];
    return candidates.filter((_, index) => matches[index]);
  };
  const own = paths.filter((path) => ownerOf(path) === folder);
  return [among('{projectRoot}/', folder && `${folder}/`, own), among('{workspaceRoot}/', '', paths)];
}

/** Also checks that the kept plan, brought up to date, equals a new one. */
async function stateOf(root, change) {
  const snapshot = snapshotOf(root);
  const visible = openSession({ root }).workspace.allMatches('', ['**/*']);
  const layout = layoutOf(
    root,
    visible.filter((path) => /(^|\/)(project|package)\.json$/.test(path)),
  );
  const ownerOf = ownerIn(layout);
  const projects = layout.roots.map((folder) => {
    const { tags = [], ...project } = JSON.parse(snapshot.get(`${folder}/project.json`).text);
    const added = visible.includes(`${folder}/${TAG_FILE}`) ? [snapshot.get(`${folder}/${TAG_FILE}`).text] : [];
    return { ...project, root: folder, tags: [...tags, ...added] };
  });
  const graph = graphOf(Object.fromEntries(projects.map((project) => [project.name, project])));
  const inferred = await checkedPlan(root, layout, JSON.stringify(change));
  const { tasks, loads } = await withInferredTags(root, { layout }, inferred, graph);
  forgetModulesIn(root);
  const reports = await lintTasks(tasks, { session: { root, graph, hashedLoads: loads }, fix: false });
  const hashOf = (task) =>
    JSON.stringify([
      task.folder,
      matching(task.folder, inputsOf(task, layout), visible, ownerOf).map((paths) =>
        paths.map((path) => [path, snapshot.get(path).text]),
      ),
      task.shared.digest,
      task.facts,
      task.questions.map((question) => findMissingTask(graph, question)).filter(Boolean),
    ]);
  const byFolder = tasks.map((task, index) => [task.folder, { task, hash: hashOf(task), report: reports[index] }]);
  const isSelected = (folder, changed) => {
    const task = inferred.tasks.find((one) => one.folder === folder);
    // The second list is what the inputs project watches for this task.
    const lists = [inputsOf(task, layout), sharedPatterns({ tasks: [task] }, layout)];
    return lists.some((inputs) => matching(folder, inputs, changed, ownerOf).flat().length > 0);
  };
  return { snapshot, isSelected, tasks: new Map(byFolder) };
}

function expectAffected(before, after) {
  const paths = new Set([...before.snapshot.keys(), ...after.snapshot.keys()]);
  const changed = [...paths].filter(
    (path) => JSON.stringify(before.snapshot.get(path)) !== JSON.stringify(after.snapshot.get(path)),
  );
  // Nx takes a deleted manifest to affect everything.
  if (changed.some((path) => /(project|package)\.json$/.test(path) && !after.snapshot.has(path))) return;
  for (const [folder, { task, report }] of after.tasks) {
    if (after.isSelected(folder, changed)) continue;
    // `agentlint report` drops the files that a task no longer has.
    const own = new Set(task.subjects.map(({ path }) => path));
    const earlier = [...before.tasks.values()]
      .flatMap((one) => one.report.findings)
      .filter(({ file }) => own.has(file));
    const now = report.findings.filter(({ file }) => own.has(file));
    expect(new Set(now), `'${folder}' is not affected by ${changed.join(', ')}`).toEqual(new Set(earlier));
  }
}

it(
  'gives two states one hash only if they have one report, and lets `affected` see each change',
  { timeout: 0 },
  async () => {
    useDataFolder();
    useBuiltProbe();
    const seen = new Map();
    let hits = 0;
    const holds = fc.asyncProperty(fc.array(anyChange, { maxLength: LENGTH, minLength: LENGTH }), (changes) =>
      withTree(START, async (root) => {
        nameProjects(root);
        let before = await stateOf(root);
        for (const change of changes) {
          apply(root, change);
          const after = await stateOf(root, change);
          for (const { hash, task, report } of after.tasks.values()) {
            const result = { report, basis: task.basis };
            if (seen.has(hash)) hits++;
            expect(result, `'${task.folder}' after ${JSON.stringify(change)}`).toEqual(seen.get(hash) ?? result);
            seen.set(hash, result);
          }
          expectAffected(before, after);
          before = after;
        }
      }),
    );
    await fc.assert(holds, {
      seed: SEED,
      examples: [[STAGED_CHANGES]],
      numRuns: 1 + Math.ceil(CHANGES / LENGTH),
      endOnFailure: true,
      includeErrorInReport: true,
    });
    expect(hits).toBeGreaterThan(CHANGES);
    const findings = [...seen.values()].flatMap(({ report }) => report.findings);
    const messages = findings.flatMap(({ message, help }) => [message, help]);
    expect(STAGED_RULES.filter((id) => !findings.some(({ rule }) => rule === id))).toEqual([]);
    expect(messages).toEqual(expect.arrayContaining(['Ship', 'branch', 'current']));
    expect(messages).toContainEqual(expect.stringContaining('libs/core/lib/price-list.ts'));
    expect(messages).toContain("'@a/b' (apps/web) must have 'src/index.ts', but it does not exist");
  },
);
