import fs from 'node:fs';
import { installedFiles } from '../installation';
import { kept } from './kept';
import type { Layout, Plan, PlanRequest } from './types';

// The engine is loaded only when a kept answer no longer holds.

/** Taken at load, since a daemon goes on running the code that it loaded. */
const LOADED_BUILD = installedFiles().map((file) => {
  const { mtimeMs, size, ino } = fs.statSync(file);
  return [mtimeMs, size, ino];
});

/** `manifests` are the project.json and package.json files that Nx sees. */
export function currentLayout(root: string, manifests: readonly string[]): Promise<Layout> {
  return kept(root, 'layout', JSON.stringify([root, LOADED_BUILD, manifests.toSorted()]), async (observed) =>
    (await import('./layout')).layoutOf(root, manifests, observed),
  );
}

export function currentPlan(root: string, request: PlanRequest): Promise<Plan> {
  const { layout, preset = 'configured' } = request;
  const date = process.env.AGENTLINT_TODAY || new Date().toISOString().slice(0, 10);
  const key = JSON.stringify([root, LOADED_BUILD, date, layout.hasRootProject, layout.roots]);
  return kept(root, `plan-${preset}`, key, async (observed) =>
    (await import('./planner')).planOf(root, request, observed),
  );
}
