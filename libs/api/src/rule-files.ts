import { compareText, groupBy, type FileKind, type RuleInfo } from '@agentlint/engine';
import { isHarnessKind, type Tool } from '@agentlint/harness';
import { KINDS } from './built-ins';

/** The files of one tool, of its plugins, or of a pack. */
export interface FileGroup {
  readonly owner: string;
  readonly patterns: readonly string[];
  /** In words, the files that no pattern finds. */
  readonly others: readonly string[];
}

/** The files that a rule checks, as their authors know them. */
export function filesCheckedBy({ kinds }: Pick<RuleInfo, 'kinds'>): FileGroup[] | 'all' {
  if (kinds === 'all') return kinds;
  const checked = KINDS.filter(({ id }) => kinds.includes(id));
  return [...groupBy(checked, ownerOf)]
    .sort(([a], [b]) => compareText(a, b))
    .map(([owner, own]) => ({
      owner,
      patterns: [...new Set(own.flatMap((kind) => (inWords(kind) ? [] : kind.patterns)))],
      others: [...new Set(own.flatMap((kind) => inWords(kind) ?? []))],
    }));
}

/** What a tool calls its plugins. */
export const pluginNounOf = (tool: Tool): string =>
  tool.files.find(({ plugin }) => plugin?.manifest)?.plugin?.manifest?.noun ?? 'plugin';

function ownerOf(kind: FileKind): string {
  if (!isHarnessKind(kind)) return kind.scope ? `With a ${kind.scope} config` : 'Any folder';
  if (!kind.tool) return 'Several tools';
  return kind.scope && kind.patterns.length > 0 ? `${kind.tool.name} ${pluginNounOf(kind.tool)}s` : kind.tool.name;
}

function inWords(kind: FileKind): string | undefined {
  if (!isHarnessKind(kind)) return undefined;
  if (kind.role === 'near-miss') return 'files that are almost where a tool looks';
  if (kind.role === 'imported') return 'files that instructions import';
  return kind.patterns.length === 0 ? 'files that a manifest or config names' : undefined;
}
