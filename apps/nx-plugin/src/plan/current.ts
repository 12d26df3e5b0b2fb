import fs from 'node:fs';
import { isDeepStrictEqual } from 'node:util';
import { answerTagQuestion, tagsByRoot, type ProjectGraph } from '@agentlint/engine';
import { IS_UNDER_DAEMON } from '../environment';
import { installedFiles } from '../installation';
import { Kept, type Question } from './kept';
import type { Plan, PlanRequest, Survey } from './types';

// The engine is loaded only when a cached plan no longer holds.

/** Taken at load, since a daemon goes on running the code that it loaded. */
const LOADED_BUILD = installedFiles().map((file) => {
  const { mtimeMs, size, ino } = fs.statSync(file);
  return [mtimeMs, size, ino];
});

/** `manifests` are the project.json and package.json files that Nx sees. */
export async function currentSurvey(root: string, manifests: readonly string[]): Promise<Survey> {
  const kept = new Kept<Survey>(root, {
    name: 'layout',
    key: JSON.stringify([root, LOADED_BUILD, manifests.toSorted()]),
  });
  if (kept.value) return kept.value;
  const { surveyOf } = await import('./layout');
  const { observed, keep } = kept.renew();
  const survey = surveyOf(root, manifests, observed);
  keep(survey);
  return survey;
}

export async function currentPlan(root: string, request: PlanRequest): Promise<Plan> {
  const question = questionOf(root, request);
  const kept = takeEarlyCheck(question) ?? new Kept<Plan>(root, question);
  if (kept.value && isDeepStrictEqual(kept.value.layout, request.layout)) return kept.value;
  return (await import('./planner')).planOf(root, request, kept.renew());
}

/** Nx asks for the graph as soon as its own plugins have loaded. A check that has waited longer is made again. */
const EARLY_CHECK_HOLDS_MS = 1000;
let early: { readonly question: Question; readonly kept: Kept<Plan>; readonly until: number } | undefined;

/** Compares the usual plan with the disk, for the next `currentPlan`. It plans nothing, which could take long. */
export async function checkEarly(root: string): Promise<void> {
  const question = questionOf(root, {});
  const kept = new Kept<Plan>(root, question);
  early = { question, kept, until: performance.now() + EARLY_CHECK_HOLDS_MS };
  if (kept.isOutdated) await import('./planner');
}

function takeEarlyCheck(question: Question): Kept<Plan> | undefined {
  const check = early;
  early = undefined;
  return check && performance.now() < check.until && isDeepStrictEqual(check.question, question)
    ? check.kept
    : undefined;
}

let inferred: { readonly key: string; readonly plan: Plan } | undefined;

export async function planForGraph(root: string, request: PlanRequest): Promise<Plan> {
  const plan = await currentPlan(root, request);
  // A daemon's graph may be hours old when a command uses it.
  if (!IS_UNDER_DAEMON) inferred = { key: keyOf(root, request), plan };
  return plan;
}

/** The plan that this same command made its graph from, if it did: Nx read the files that it hashes then, too. */
export async function planForHashing(root: string, request: PlanRequest): Promise<Plan> {
  const known = inferred;
  inferred = undefined;
  return known?.key === keyOf(root, request) ? known.plan : currentPlan(root, request);
}

/** Inference cannot see the tags that other plugins infer. Where they change an answer, the plan is made again. */
export async function withInferredTags(
  root: string,
  request: PlanRequest,
  plan: Plan,
  graph: ProjectGraph,
): Promise<Plan> {
  const questions = plan.tasks.flatMap((task) => task.tagQuestions);
  if (questions.length === 0) return plan;
  const tags = tagsByRoot(graph);
  const listed = new Set(request.layout.roots);
  const unlisted = Object.fromEntries(Object.entries(tags).filter(([folder]) => !listed.has(folder)));
  const asDeclared = questions.every(
    (one) => answerTagQuestion(one.among === 'without-manifest' ? unlisted : tags, one) === one.declared,
  );
  return asDeclared ? plan : currentPlan(root, { ...request, tags });
}

function keyOf(root: string, request: PlanRequest): string {
  return JSON.stringify([questionOf(root, request), request.layout]);
}

function questionOf(root: string, { preset, tags }: Omit<PlanRequest, 'layout'>): Question {
  const date = process.env.AGENTLINT_TODAY || new Date().toISOString().slice(0, 10);
  return {
    name: `plan-${preset ?? 'configured'}${tags ? '-tagged' : ''}`,
    key: JSON.stringify([root, LOADED_BUILD, date, tags]),
  };
}
