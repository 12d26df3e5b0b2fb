import fs from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished, vi } from 'vitest';
import { dataFolderOf } from '../nx-data';
import { currentPlan } from '../plan/current';
import { planOf } from '../plan/planner';
import type { Layout, Plan } from '../plan/types';

/** Has plans kept outside the workspace until the test ends. */
export function useDataFolder(): void {
  const data = fs.mkdtempSync(join(tmpdir(), 'agentlint-data-'));
  vi.stubEnv('NX_WORKSPACE_DATA_DIRECTORY', data);
  onTestFinished(() => {
    vi.unstubAllEnvs();
    fs.rmSync(data, { recursive: true });
  });
}

/** Waits for the next tick of the disk's clock. What was written in this one would be taken for changed next time too. */
export function settle(root: string): void {
  const probe = join(dataFolderOf(root), 'probe');
  const now = (): number => (fs.writeFileSync(probe, 'x'), fs.statSync(probe).ctimeMs);
  for (const start = now(); now() === start;);
}

/** Brings the kept plan up to date, and expects it to equal one that is made from nothing. */
export async function checkedPlan(root: string, layout: Layout, after = ''): Promise<Plan> {
  settle(root);
  const [updated, fresh] = [await currentPlan(root, { layout }), await planOf(root, { layout })];
  expect(updated.tasks, after).toEqual(fresh.tasks);
  // A module that no config names any more may stay behind.
  expect(updated.loads, after).toMatchObject(fresh.loads);
  return updated;
}
