import type { KindId } from '../tool';
import type { HarnessKind, Toolbox } from '../toolbox';

/** The name that the AGENTS.md standard gives the instructions for every tool. */
export const SHARED_NAME = 'AGENTS.md';

/** Whether a known load order may put such a file into a prompt. */
export function isLoadedKind({ role, tool, precedence }: HarnessKind): boolean {
  return precedence !== 'loose' && (role === 'instructions' || role === 'rule') && (!tool || tool.load !== undefined);
}

/** Instructions that any folder may hold, under a name such as AGENTS.md. */
export function isFolderInstructions({ role, precedence }: HarnessKind): boolean {
  return role === 'instructions' && precedence === 'by-name';
}

/** Their usual names: not personal, and not inside a tool's folder. */
export function instructionNames({ kinds }: Toolbox): string[] {
  return kinds
    .filter(isFolderInstructions)
    .flatMap(({ patterns, personal }) => patterns.filter((name) => !name.includes('/') && !personal?.includes(name)));
}

/** The kind of AGENTS.md. */
export function sharedKind({ kinds }: Toolbox): HarnessKind {
  const kind = kinds.find(({ patterns }) => patterns.includes(SHARED_NAME));
  if (!kind) throw new Error(`No kind is registered for ${SHARED_NAME}.`);
  return kind;
}

/** The files in which a team writes a folder's instructions for one tool. Those in the folder itself come first. */
export function toolInstructionPaths({ kinds }: Toolbox): { path: string; kind: KindId }[] {
  return kinds
    .filter(({ tool, role, imports }) => tool && role === 'instructions' && imports === 'expanded')
    .flatMap(({ id, patterns, personal }) =>
      patterns.filter((path) => !personal?.includes(path)).map((path) => ({ path, kind: id })),
    )
    .sort((a, b) => Number(a.path.includes('/')) - Number(b.path.includes('/')));
}
