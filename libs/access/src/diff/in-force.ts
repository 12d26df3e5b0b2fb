import type { SourceFile } from '@agentlint/engine';
import { harnessOf, kindOf, otherReadersOf } from '@agentlint/harness';
import { kindsFor } from '@agentlint/harness/model/places';
import type { Side } from './side';

/**
 * The names of the tools that take the hook or server which starts at an offset. The model has no word on a plugin's, a
 * skill's or an agent's, so those count as taken.
 */
export function takersIn(
  file: SourceFile,
  facet: 'hooks' | 'servers',
  { workspace }: Side,
): (start: number) => string[] {
  const kind = kindOf(file);
  const readers = [kind.tool ?? [], otherReadersOf(kind)].flat();
  const modelled = readers.filter((tool) => kindsFor(facet, tool, kind.toolbox).includes(kind));
  if (modelled.length === 0) return () => [kind.tool?.name ?? 'a tool'];
  const kept = modelled.map((tool) => {
    const items = harnessOf(tool, file.root, workspace, { facets: [facet], ownFolderOnly: true, unmasked: true })[
      facet
    ];
    const own = items.filter((one) => workspace.realPath(one.file) === file.realPath);
    return { name: tool.name, starts: new Set(own.map(({ start }) => start)) };
  });
  return (start) => kept.filter(({ starts }) => starts.has(start)).map(({ name }) => name);
}
