// What a tool does not take from a file, by the same facts that give the rules their severities.
import type { SourceFile } from '@agentlint/engine';
import { entriesInForce, entriesOf, itemsOf, rangeOf, type Node, type Range } from '@agentlint/syntax';
import { consequenceIn, outcomeOf, type Consequence } from '../fact';
import { hookLosses } from '../hooks/losses';
import { serverLosses } from '../mcp/losses';
import { mcpDialectOf } from '../mcp/view';
import { allMismatches, costOf, formatOf } from '../settings/mismatches';
import { parsedConfig } from '../settings/parsed';
import { kindOf } from '../toolbox';
import { versionOf } from '../versions';
import { lossAt, type Loss } from './loss';
import type { Start } from './places';

const DROPPED: Consequence = { cost: 'file-dropped' };
const START: Range = { start: 0, end: 0 };

/** Of a config file, as this tool reads it. */
export function lossesIn(file: SourceFile, { tool, workspace }: Start): Loss[] {
  const dialect = kindOf(file).tool === tool ? mcpDialectOf(file) : (tool.mcpOfOthers ?? mcpDialectOf(file));
  return [
    ...file.derive(ownLosses),
    ...(dialect ? serverLosses(file, dialect, versionOf(file, tool.id), workspace) : []),
  ];
}

function ownLosses(file: SourceFile): Loss[] {
  const unread = syntaxLosses(file);
  if (unread.length > 0) return unread;
  const kind = kindOf(file);
  return [...(kind.settings ? settingsLosses(file) : []), ...hookLosses(file), ...(kind.lossesIn?.(file) ?? [])];
}

function syntaxLosses(file: SourceFile): Loss[] {
  const { tool, decodesUtf16, holdsList } = kindOf(file);
  const unparsable = outcomeOf(file, 'unparsable') ?? DROPPED;
  const { data, problem } = parsedConfig(file);
  if (file.encoding.startsWith('utf-16') && !decodesUtf16)
    return lossAt(START, { ...unparsable, ...(tool?.mayDecodeUtf16 && { unconfirmed: true }) });
  if (problem) return lossAt(problem, unparsable);
  if (data && data.type !== 'map' && !holdsList) return lossAt(data, unparsable);
  const onRepeat = outcomeOf(file, 'duplicate-key');
  const repeating = onRepeat && mapWithRepeatedKey(data);
  return [
    ...(file.bom && file.encoding === 'utf-8' ? lossAt(START, outcomeOf(file, 'byte-order-mark')) : []),
    ...(repeating ? lossAt(repeating, onRepeat) : []),
  ];
}

function mapWithRepeatedKey(node: Node | undefined): Range | undefined {
  if (node && entriesInForce(node).length < entriesOf(node).length) return rangeOf(node);
  const children = [...itemsOf(node), ...entriesOf(node).map(({ value }) => value)];
  return children.map(mapWithRepeatedKey).find(Boolean);
}

export function settingsLosses(file: SourceFile): Loss[] {
  return file.derive(allMismatches).flatMap((mismatch) => {
    if (mismatch.type !== 'unknown-key')
      return lossAt(mismatch.type === 'missing-key' ? mismatch.map : mismatch.node, costOf(file, mismatch));
    const known = formatOf(file).onUnknownKey?.(mismatch);
    return lossAt(mismatch.entry.keyRange, known && consequenceIn(known, versionOf(file)));
  });
}
