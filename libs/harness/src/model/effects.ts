import type { SourceFile } from '@agentlint/engine';
import { words } from '../shape';
import type { Located, RulePermission } from './types';

/** What a change to a setting does to what agents may do. */
export type SettingEffect =
  /** Nothing, or nothing that the permission rules do not show. */
  | 'none'
  /** Any change may widen. */
  | 'unknown'
  /** A list, each of whose items permits something, or forbids it. */
  | 'grants'
  | 'limits'
  /** A list of all that is permitted. Without it everything is. */
  | 'only'
  /**
   * Its values from the tightest to the loosest, with `-` for no value and `|` between equals. A move counts from a value's
   * first place and to its last, so two values of which neither is safely tighter are written `a b a`.
   */
  | { readonly ladder: string };

/** By keys joined with dots, where `*` is any one key. What holds for a key holds for those below it. */
export type SettingEffects = Readonly<Record<string, SettingEffect>>;

export interface RuleOrder {
  /** Of the rules that match. A higher priority comes first in each case. */
  readonly winner: 'strictest' | 'first' | 'last';
  /** Whether `outer` surely matches every call that `inner` does. */
  covers(outer: RulePermission, inner: RulePermission): boolean;
  /** Whether the rule takes back what those before it in its list match. */
  isException?(rule: RulePermission): boolean;
  /** Whether a slip keeps the rule from matching what it is meant to, so that it narrows nothing. */
  isDead?(rule: RulePermission): boolean;
  /** Where it does not take its files' rules as they come: those that are left, in its order. */
  merged?<Rule extends RulePermission & Located>(rules: readonly Rule[]): Rule[];
  /** Those that an agent's own file adds to the project's. */
  ofAgent?(file: SourceFile): readonly RulePermission[];
}

/** What `agentlint diff` needs in order to tell a widening of one tool from another change. */
export interface Effects {
  /** Without it, a rule covers only its own copy. */
  readonly rules?: RuleOrder;
  /** In its config files. A key that is not listed counts as `unknown`. */
  readonly settings?: SettingEffects;
  /** In the headers of its skills, agents and commands. A key that is not listed counts as `none`. */
  readonly headers?: SettingEffects;
  /** Whether one entry of a skill's `allowed-tools` surely grants all that another does. */
  coversGrant?(outer: string, inner: string): boolean;
  /** The settings that bring plugins. */
  readonly pluginKeys?: readonly string[];
  /** Globs of files that it runs or takes limits from, and that no kind covers. */
  readonly unreadFiles?: readonly string[];
  /** Names of files in gitignore syntax that keep paths from it. */
  readonly ignoreFiles?: readonly string[];
  /** Another program's ignore files that it obeys. Only what they no longer hide is worth a row. */
  readonly borrowedIgnoreFiles?: readonly string[];
  /** Its keys in another program's JSON settings. Any change to one may widen. */
  readonly borrowedSettings?: { readonly file: string; readonly keys: RegExp };
  /** The statements of a file that may grant something, and that neither its rules nor its settings show. */
  unmodelledIn?(file: SourceFile): readonly string[];
}

export const ON_WIDENS: SettingEffect = { ladder: '-|false true' };
export const ON_NARROWS: SettingEffect = { ladder: 'true -|false' };
export const OFF_WIDENS: SettingEffect = { ladder: '-|true false' };
export const OFF_NARROWS: SettingEffect = { ladder: 'false -|true' };
/** A person's own settings may have it on. */
export const PLUGIN_SWITCH: SettingEffect = { ladder: 'false - true' };

export function all(keys: string, effect: SettingEffect): SettingEffects {
  return Object.fromEntries(words(keys).map((key) => [key, effect]));
}
