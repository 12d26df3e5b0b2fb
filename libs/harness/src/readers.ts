import type { FileRole, Tool } from './tool';
import type { HarnessKind, Toolbox } from './toolbox';

/** The kinds with this role that a tool reads, its own first. Those with a `scope` count only inside that scope. */
export function kindsReadBy(tool: Tool, role: FileRole, toolbox: Toolbox): HarnessKind[] {
  const ids = [...tool.files.map(({ id }) => id), ...(tool.alsoReads ?? [])];
  return ids.map((id) => toolbox.kind(id)).filter((kind) => kind.role === role && kind.precedence !== 'loose');
}

/** The tools that read a kind which is not their own. */
export function otherReadersOf({ id, toolbox }: HarnessKind): Tool[] {
  return toolbox.tools.filter((tool) => tool.alsoReads?.includes(id));
}
