import type { CheckedFile } from '@agentlint/engine';
import { TOOLBOX } from '@agentlint/tools';

export interface ToolCount {
  /** As the config's `platforms` spells it. */
  readonly id: string;
  readonly name: string;
  readonly files: number;
}

/** Every tool, with how many of these files are its own. Where no tool has any, AGENTS.md means Codex. */
export function countTools(files: readonly CheckedFile[]): ToolCount[] {
  const platformOf = new Map(
    TOOLBOX.kinds
      .filter(({ precedence }) => precedence !== 'loose')
      .map(({ id, platform }): [string, string | undefined] => [id, platform]),
  );
  const own = files.flatMap(({ kind }) => platformOf.get(kind) ?? []);
  const owners = own.length > 0 ? own : files.filter(({ kind }) => kind === 'agents-md').map(() => 'codex');
  return TOOLBOX.tools.map(({ id, name }) => ({ id, name, files: owners.filter((owner) => owner === id).length }));
}
