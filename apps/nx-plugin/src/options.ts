import type { Preset } from '@agentlint/engine';

export const PLUGIN = 'agentlint/plugin';
export const EXECUTOR = 'agentlint:lint';
const DEFAULT_TARGET = 'agentlint';

/** Set on the plugin's entry in nx.json. */
export interface PluginOptions {
  readonly targetName?: string;
  /** Lints the whole workspace as one task, and adds no target to any project. */
  readonly singleTask?: boolean;
}

export interface ExecutorOptions {
  readonly maxWarnings?: number;
  readonly preset?: Preset;
  readonly quiet?: boolean;
  readonly workers?: number | string;
  readonly fix?: boolean;
}

export const EXECUTOR_OPTIONS: readonly string[] = [
  'maxWarnings',
  'preset',
  'quiet',
  'workers',
  'fix',
] satisfies (keyof ExecutorOptions)[];

export function targetNameOf(options: PluginOptions | undefined): string {
  return typeof options?.targetName === 'string' && options.targetName ? options.targetName : DEFAULT_TARGET;
}

/** An entry of `plugins` in nx.json, in either of its forms. */
export interface Registration {
  readonly plugin: string;
  readonly options?: PluginOptions;
  readonly include?: readonly string[];
  readonly exclude?: readonly string[];
}

export function registrationIn(nxJson: unknown): Registration | undefined {
  const { plugins } = (nxJson ?? {}) as { plugins?: unknown };
  return (Array.isArray(plugins) ? (plugins as (string | Registration | null)[]) : [])
    .map((entry) => (typeof entry === 'string' ? { plugin: entry } : entry))
    .find((entry): entry is Registration => entry?.plugin === PLUGIN);
}
