import fs from 'node:fs';
import { join } from 'node:path';
import { DRIVERS } from '../drivers';
import { latestVersion } from '../install';
import { observe } from '../observe';
import { SYNC_CASES, synced, titleOf, type SyncCase } from './cases';

export interface Entry {
  readonly version: string;
  readonly digest: string;
  readonly bridges: readonly string[];
  readonly instructions: readonly string[];
  /** Without those that the tool brings itself. */
  readonly skills: readonly string[];
  /** Absent where the case has none, or the tool does not show them. */
  readonly agents?: readonly string[];
}

const FILE = join(__dirname, '../record/sync.json');

export const recorded = (): Record<string, Entry> =>
  fs.existsSync(FILE) ? (JSON.parse(fs.readFileSync(FILE, 'utf8')) as Record<string, Entry>) : {};

export function missingFrom({ instructions, skills, agents }: Entry, wanted: SyncCase): string[] {
  return [
    ...wanted.instructions.filter((file) => !instructions.includes(file)),
    ...(skills.includes(wanted.skill) ? [] : [`the skill ${wanted.skill}`]),
    ...(wanted.agent && agents?.includes(wanted.agent) === false ? [`the agent ${wanted.agent}`] : []),
  ];
}

/** Starts each tool in its synced tree. With `latest`, the newest version, and nothing is recorded. */
export async function runSyncCases(cases: readonly SyncCase[], latest = false): Promise<void> {
  for (const one of cases) {
    const version = latest ? latestVersion(one.tool) : DRIVERS[one.tool].pinned;
    const title = `${titleOf(one)} (${version})`;
    try {
      const { tree, digest, bridges } = await synced(one);
      const seen = await observe(one.tool, version, tree, { cwd: one.cwd });
      const { instructions, problems } = seen;
      const skills = (seen.skills ?? []).filter((name) => name === one.skill);
      const agents = one.agent ? seen.agents?.filter((name) => name === one.agent) : undefined;
      const entry = { version, digest, bridges, instructions, skills, agents };
      if (!latest) record({ ...recorded(), [titleOf(one)]: entry });
      const missing = missingFrom(entry, one);
      if (missing.length > 0) throw new Error([`lacks ${missing.join(', ')}`, ...problems].join('\n  '));
      console.log(`ok    ${title}: ${instructions.join(', ')}; ${[...skills, ...(agents ?? [])].join(', ')}`);
    } catch (error) {
      console.log(`FAIL  ${title}: ${(error as Error).message}`);
      process.exitCode = 1;
    }
  }
}

function record(entries: Record<string, Entry>): void {
  const kept = Object.fromEntries(SYNC_CASES.map(titleOf).map((title) => [title, entries[title]]));
  fs.writeFileSync(FILE, `${JSON.stringify(kept, null, 2)}\n`);
}
