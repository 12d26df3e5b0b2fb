import { addTo } from '@agentlint/engine';
import type { FileRole, Tool, ToolId } from './tool';
import type { HarnessKind, Toolbox } from './toolbox';

/** The kinds with this role that a tool reads, its own first. Those with a `scope` count only inside that scope. */
export function kindsReadBy(tool: Tool, role: FileRole, toolbox: Toolbox): HarnessKind[] {
  return (
    toolbox
      .derive(kindsByReader)
      .get(tool.id)
      ?.filter((kind) => kind.role === role) ?? []
  );
}

function kindsByReader(toolbox: Toolbox): Map<ToolId, HarnessKind[]> {
  const readBy = ({ files, alsoReads = [] }: Tool): HarnessKind[] =>
    [...files.map(({ id }) => id), ...alsoReads]
      .map((id) => toolbox.kind(id))
      .filter(({ precedence }) => precedence !== 'loose');
  return new Map(toolbox.tools.map((tool) => [tool.id, readBy(tool)]));
}

/** The tools that read a kind which is not their own. */
export function otherReadersOf({ id, toolbox }: HarnessKind): readonly Tool[] {
  return toolbox.derive(otherReaders).get(id) ?? [];
}

function otherReaders({ tools }: Toolbox): ReadonlyMap<string, readonly Tool[]> {
  const readers = new Map<string, Tool[]>();
  for (const tool of tools) for (const kind of tool.alsoReads ?? []) addTo(readers, kind, tool);
  return readers;
}
