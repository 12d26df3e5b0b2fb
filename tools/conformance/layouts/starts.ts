import { DRIVERS } from '../drivers';
import type { ToolName } from '../observation';

/** One tool, started in one folder of a layout. */
export interface Start {
  readonly tool: ToolName;
  readonly version: string;
  readonly seed: number;
  readonly cwd: string;
}

const FOLDERS = ['.', 'api', 'api/v1'];

/** Each layout in so many of the folders, by turns. */
function startsOf(tool: ToolName, layouts: number, folders: number, version = DRIVERS[tool].pinned): Start[] {
  return Array.from({ length: layouts }, (_, at) => at + 1).flatMap((seed) =>
    FOLDERS.filter((_, at) => (at + seed) % FOLDERS.length < folders).map((cwd) => ({ tool, version, seed, cwd })),
  );
}

export const STARTS: readonly Start[] = [
  ...startsOf('claude', 8, 3),
  ...startsOf('claude', 4, 1, '2.1.112'),
  ...(['codex', 'gemini', 'opencode', 'copilot', 'pi'] as const).flatMap((tool) => startsOf(tool, 4, 2)),
];

export const nameOf = ({ seed, cwd }: Start): string => `seed ${seed} in ${cwd}`;

export const titleOf = (start: Start): string => `layouts ${start.tool} ${nameOf(start)}`;
