import fs from 'node:fs';
import { resolve } from 'node:path';
import { InputError, type PoolOptions, type Preset, type ProjectGraph } from '@agentlint/engine';
import { quote } from '@agentlint/syntax';
import type { OpenOptions } from '../catalog';
import { withPackConfig } from '../config/pack-config';
import { posixRelative, targetsOf, type Target } from '../targets/targets';

export interface LintOptions extends PoolOptions {
  /** What `paths` start from, and the report's paths too. By default the current folder. */
  readonly cwd?: string;
  /** Files, folders or globs. By default all of `cwd`. */
  readonly paths?: readonly string[];
  readonly preset?: Preset;
  /** A file to use in place of the workspace root's agentlint.json. One for notes applies to the folders in `paths`. */
  readonly config?: string;
  /** Rule ids, areas or aliases to run alone. */
  readonly select?: readonly string[];
  /** Rule ids, areas or aliases to leave out. */
  readonly ignore?: readonly string[];
  /** Lints the ignored personal files too. */
  readonly local?: boolean;
  /** Skips an ignored file even when `paths` names it. */
  readonly respectIgnores?: boolean;
  /** Applies fixes, and reports what is left. */
  readonly fix?: 'safe' | 'aggressive';
  /** With `fix`: writes nothing, and returns the changes as `diff`. */
  readonly dryRun?: boolean;
  /** Updates the packs' stored state. */
  readonly writeState?: boolean;
  readonly graph?: ProjectGraph;
  /** The date that date rules see, as YYYY-MM-DD. By default AGENTLINT_TODAY, else today in UTC. */
  readonly today?: string;
}

/** Each workspace that the paths lead to, with the options of a session on it. */
export function planRuns(options: LintOptions): { readonly target: Target; readonly session: OpenOptions }[] {
  const { cwd = process.cwd(), paths = [], preset, select, ignore, local, respectIgnores, graph, today } = options;
  const config = options.config === undefined ? undefined : resolve(cwd, options.config);
  if (config !== undefined && !fs.existsSync(config)) {
    throw new InputError({ message: `the config file ${quote(options.config ?? '')} does not exist.` });
  }
  const realConfig = config && fs.realpathSync.native(config);
  return targetsOf(cwd, paths).map((target) => {
    const { root } = target;
    const session = { root, preset, select, ignore, local, respectIgnores, graph, today, git: true };
    if (realConfig === undefined) return { target, session };
    const forPack = withPackConfig(realConfig, target, fs.realpathSync.native(cwd));
    if (forPack) return { target: forPack.target, session: { ...session, overlay: forPack.overlay } };
    return { target, session: { ...session, config: posixRelative(root, realConfig) } };
  });
}
