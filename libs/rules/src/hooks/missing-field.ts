import type { Problem, SourceFile } from '@agentlint/engine';
import { FIELD_COUNTERPARTS } from '@agentlint/harness/hooks/dialects';
import type { MapShape } from '@agentlint/harness/shape';
import { quote, type Entry, type MapNode } from '@agentlint/syntax';
import { renameStandIn, standInFor } from '@agentlint/harness/checks/fields';
import { openingOf } from '@agentlint/harness/checks/mismatches';

export function standInOf(key: string, node: MapNode, shape: MapShape): Entry | undefined {
  return standInFor(key, node, Object.keys(shape.keys ?? {}), FIELD_COUNTERPARTS);
}

/** A required field is absent: reported at the key that misspells it, if there is one. */
export function missingField(
  file: SourceFile,
  node: MapNode,
  key: string,
  shape: MapShape,
  what: string,
  effect: string,
): Problem {
  const message = `this ${what} has no ${quote(key)}, so ${effect}`;
  const standIn = standInOf(key, node, shape);
  if (!standIn) return { ...openingOf(node), message, help: `Add ${quote(key)}.` };
  const help = `Rename ${quote(standIn.key)} to ${quote(key)}.`;
  return { ...standIn.keyRange, message, help, fix: renameStandIn(file, node, standIn, key) };
}
