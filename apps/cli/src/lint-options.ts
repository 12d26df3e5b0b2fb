import { findWorkspace, type LintOptions } from '@agentlint/api';
import type { RunFlags } from './flags';
import type { Io } from './io';

export async function lintOptionsOf(io: Io, paths: readonly string[], flags: RunFlags): Promise<LintOptions> {
  const { preset, config, local, respectIgnores, select, ignore, workers } = flags;
  const graph = flags.nx
    ? await (await import('@agentlint/nx-command')).askNxForGraph(findWorkspace(io.cwd))
    : undefined;
  return {
    cwd: io.cwd,
    paths: paths.length > 0 ? [...paths] : undefined,
    preset,
    config,
    local,
    respectIgnores,
    select,
    ignore,
    workers,
    graph,
  };
}
