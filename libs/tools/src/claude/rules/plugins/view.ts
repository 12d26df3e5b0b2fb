import type { Problem, RuleContext, SourceFile } from '@agentlint/engine';
import { problemOf, withoutEchoes } from '@agentlint/harness/checks/mismatches';
import { ANY, findMismatches, type Mismatch, type MismatchOf } from '@agentlint/harness/shape';
import { entryOf, valueAt, type Entry } from '@agentlint/syntax';
import { isLspKind, PLUGIN_SHAPES } from '../../plugins/shapes';

type Context = Pick<RuleContext, 'file' | 'config' | 'report'>;

/** Claude Code reads neither a plugin.json at a plugin's root nor LSP config outside a plugin. */
export function isUnread(file: SourceFile): boolean {
  return file.kind === 'plugin-manifest' ? file.folder === file.root : !file.kind.startsWith('plugin-');
}

/** A mistake in a file that is not read breaks nothing yet, so it is no error. */
export function reportIn({ file, report }: Pick<Context, 'file' | 'report'>, problem: Problem): void {
  report({ ...problem, severity: problem.severity ?? (isUnread(file) ? 'warning' : undefined) });
}

/** What follows from a refused value at this path. */
export function effectOf(file: SourceFile, path = 'plugins['): string {
  if (isUnread(file)) return "Claude Code would refuse it in a plugin's own files";
  if (file.kind === 'plugin-manifest') return 'Claude Code does not load the plugin';
  if (file.kind !== 'plugin-marketplace') return 'Claude Code refuses this file';
  return path.startsWith('plugins[') ? 'Claude Code cannot install this plugin' : 'Claude Code refuses the marketplace';
}

export function mismatchesOf<Type extends Mismatch['type']>(file: SourceFile, type: Type): MismatchOf<Type>[] {
  return file.derive(allMismatches).filter((one): one is MismatchOf<Type> => one.type === type);
}

function allMismatches(file: SourceFile): Mismatch[] {
  const shape = PLUGIN_SHAPES[file.kind] ?? ANY;
  if (shape.map && file.data?.type !== 'map') return [];
  const wrapper = wrapperOf(file);
  return withoutEchoes(findMismatches(wrapper?.value ?? file.data, shape, wrapper?.key));
}

/** A key around the servers, in a file that takes them bare. */
export function wrapperOf({ kind, data }: SourceFile): Entry | undefined {
  const wrapper = isLspKind(kind) ? (entryOf(data, 'lspServers') ?? entryOf(data, 'servers')) : undefined;
  return valueAt(wrapper?.value, 'command') ? undefined : wrapper;
}

export function reportRefused(context: Context, mismatch: Mismatch, changes?: Partial<Problem>): void {
  const problem = problemOf(context, mismatch, { effect: effectOf(context.file, mismatch.path) });
  if (problem) reportIn(context, { ...problem, ...changes });
}
