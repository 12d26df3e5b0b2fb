import type { SourceFile } from '@agentlint/engine';
import { stringsOf, valueAt, type Range } from '@agentlint/syntax';
import { describe } from '../fact';
import { hookLosses } from '../hooks/losses';
import { kindOf, toolboxOf } from '../toolbox';
import { locate } from './items';
import { losesFile, type Loss } from './loss';
import { lossesIn } from './losses';
import { filesFor, filesOfKinds, type DeclaredFacet, type Start } from './places';
import type { Dropped, Facet } from './types';

const IN_CONFIGS = ['hooks', 'servers', 'permissions'] as const;

/** The gravest mistake for which the file gives this facet nothing, or may not. */
function fileLossIn(file: SourceFile, facet: DeclaredFacet, start: Start): Loss | undefined {
  const losses = lossesIn(file, start).filter((loss) => losesFile(loss) && (loss.only ?? facet) === facet);
  return losses.find(({ unconfirmed }) => !unconfirmed) ?? losses[0];
}

export const isDropped = (file: SourceFile, facet: DeclaredFacet, start: Start): boolean => {
  const loss = fileLossIn(file, facet, start);
  return loss !== undefined && !loss.unconfirmed;
};

/** Those of a file's items that the tool takes, or may take. */
export function keptIn<Item extends Range>(
  file: SourceFile,
  facet: DeclaredFacet,
  start: Start,
  items: Item[],
): Item[] {
  if (items.length === 0 || isDropped(file, facet, start)) return [];
  if (facet === 'permissions') return items;
  const lost = (facet === 'hooks' ? hookLosses(file) : lossesIn(file, start)).filter(({ unconfirmed }) => !unconfirmed);
  const holds = ({ start, end }: Range, item: Range): boolean =>
    facet === 'hooks' ? start <= item.start && item.start < end : start === item.start;
  return items.filter((item) => !lost.some((loss) => holds(loss, item)));
}

/** One for each file. */
export function droppedOf(facets: readonly Facet[], start: Start): Dropped[] {
  const byFile = new Map<string, Dropped>();
  for (const facet of IN_CONFIGS.filter((one) => facets.includes(one))) {
    for (const file of filesFor(facet, start)) {
      const loss = fileLossIn(file, facet, start);
      if (!loss) continue;
      byFile.set(file.path, {
        ...locate(file, loss),
        facets: [...(byFile.get(file.path)?.facets ?? []), facet],
        effect: describe(loss, start.tool.name, 'file').effect,
        stopsTool: loss.cost === 'tool-stops',
        isCertain: !loss.unconfirmed,
      });
    }
  }
  return [...byFile.values()];
}

/** What the tool's settings switch off, wherever it is declared. */
export function switchedOff(start: Start): { hooks: boolean; servers: string[] } {
  const { tool, workspace } = start;
  const kinds = tool.files.filter(({ switches }) => switches).map(({ id }) => toolboxOf(workspace).kind(id));
  const off = { hooks: false, servers: [] as string[] };
  for (const file of filesOfKinds(kinds, start).filter((one) => !isDropped(one, 'permissions', start))) {
    const { allHooks, servers } = kindOf(file).switches ?? {};
    const written = allHooks && valueAt(file.data, ...allHooks.setting.split('.'));
    if (written?.type === 'boolean') off.hooks = written.value === allHooks?.offWhen;
    if (servers) off.servers.push(...stringsOf(valueAt(file.data, ...servers.split('.'))).map(({ value }) => value));
  }
  return off;
}
