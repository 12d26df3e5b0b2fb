import { isRecord } from '@agentlint/syntax';
import type { Level, OptionValue } from './setting-values';

export const CONFIG_FILE = 'agentlint.json';

export type Preset = 'recommended' | 'strict';
export type RuleSetting = Level | readonly [Level, Readonly<Record<string, OptionValue>>?];
export type RuleSettings = Readonly<Record<string, RuleSetting>>;

/** By tool id. A tool that is absent is judged as its newest version. */
export type ToolVersions = Readonly<Record<string, string>>;

export interface Override {
  readonly files?: readonly string[];
  readonly tags?: readonly string[];
  readonly preset?: Preset;
  readonly platforms?: readonly string[];
  readonly rules?: RuleSettings;
}

/** Hides findings where no comment can. */
export interface Suppressed {
  /** From the config's folder. */
  readonly file: string;
  readonly rule: string;
  /** A JSON Pointer. Without one, the whole file. */
  readonly at?: string;
  readonly reason: string;
}

/** One config file as written, once it has passed the schema. */
export interface ConfigValues {
  readonly preset?: Preset;
  readonly extends?: string | readonly string[];
  readonly platforms?: readonly string[];
  readonly rules?: RuleSettings;
  readonly overrides?: readonly Override[];
  readonly ignore?: readonly string[];
  readonly shipped?: readonly string[];
  readonly plugins?: readonly string[];
  readonly locked?: readonly string[];
  readonly suppress?: readonly Suppressed[];
  readonly toolVersions?: ToolVersions;
  readonly names?: Readonly<Record<string, readonly string[]>>;
  /** The packs' keys. */
  readonly [key: string]: unknown;
}

export interface ConfigLayer {
  readonly file: string;
  /** Where it applies, and what its globs start from. A file that is extended takes the extending one's. */
  readonly folder: string;
  readonly values: ConfigValues;
}

export interface FolderConfig {
  /** The config files in force, the outermost first. */
  readonly layers: readonly ConfigLayer[];
  /** A key's value in the nearest file that has it. Objects are merged with those above, one level deep. */
  value(key: string): unknown;
}

/** The config as it applies to one file, overrides included. */
export interface FileConfig extends FolderConfig {
  readonly preset: Preset;
  readonly platforms: readonly string[] | undefined;
  /** The file is shipped to other repositories, so what it says is not about this one. */
  readonly shipped: boolean;
  /** Whether the team added this name to one of the vendors' lists, such as `hookEvents`. */
  knows(list: string, name: string): boolean;
}

export function valueIn(layers: readonly ConfigLayer[], key: string): unknown {
  let merged: unknown;
  for (const { values } of layers) {
    const value = values[key];
    if (value !== undefined) merged = isRecord(value) && isRecord(merged) ? { ...merged, ...value } : value;
  }
  return merged;
}
