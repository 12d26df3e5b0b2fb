import type { SourceFile } from '@agentlint/engine';
import { outcomeOf, toolNameOf } from '@agentlint/harness';

/** What the tool does about a config that it cannot parse. It follows "so". */
export function lossOf(file: SourceFile): string {
  return outcomeOf(file, 'unparsable')?.effect ?? `${toolNameOf(file)} takes nothing from this file`;
}
