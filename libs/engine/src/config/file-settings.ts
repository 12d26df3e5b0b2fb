import type { Failure } from '../failure';
import { appliesTo, areaOf, isNamed, type Reference, type Rule, type RuleInfo } from '../rule';
import {
  valueIn,
  type ConfigLayer,
  type FileConfig,
  type Override,
  type Preset,
  type RuleSettings,
  type ToolVersions,
} from './config';
import { isLockedBy, locksIn, raisedOnly, type Lock } from './locks';
import { settingOf, type Setting } from './rule-settings';

/** What the command line or the executor says. It comes before every config file. */
export interface RunSettings {
  readonly preset?: Preset;
  /** Rule ids, areas or aliases. */
  readonly select?: readonly string[];
  readonly ignore?: readonly string[];
}

export function isSelected(rule: Pick<RuleInfo, 'id' | 'alias'>, { select, ignore }: RunSettings): boolean {
  const named = (name: string): boolean => isNamed(rule, name);
  return (!select?.length || select.some(named)) && !ignore?.some(named);
}

export interface Wanted {
  readonly name: string;
  readonly reference: Reference<unknown>;
}

/** A rule ready to run. Rules are objects of many shapes, and these are all of one, which the engine's hot loop needs. */
export interface ActiveRule extends Setting {
  readonly rule: Rule;
  readonly check: Rule['check'];
  readonly wanted: readonly Wanted[];
  /** Filled again for each file. */
  readonly resolved: Record<string, unknown>;
}

/** Neighbouring rules that one test switches on. They keep their order, since the first of two fixes for one place wins. */
export interface RuleGroup {
  readonly when: Rule['when'];
  readonly rules: ActiveRule[];
}

function activate(rule: Rule, { level, options }: Setting): ActiveRule {
  const wanted = Object.entries(rule.references ?? {}).map(([name, reference]) => ({ name, reference }));
  return { rule, level, options, check: rule.check.bind(rule), wanted, resolved: {} };
}

/** The config for all the files that the same overrides match. */
export class FileSettings implements FileConfig {
  readonly preset: Preset;
  readonly platforms: readonly string[] | undefined;
  private readonly settings: readonly RuleSettings[];
  private readonly locks: readonly Lock[];
  private readonly narrowed = new Map<string, FileSettings>();
  private readonly activeByKind = new Map<string, readonly RuleGroup[]>();

  constructor(
    readonly layers: readonly ConfigLayer[],
    readonly rules: readonly Rule[],
    private readonly overrides: readonly Override[],
    readonly shipped: boolean,
    private readonly run: RunSettings,
    /** Of the custom rules that did not load. Each file that they might have checked reports them. */
    readonly failures: readonly Failure[],
    readonly toolVersions: ToolVersions,
    /** The names of the only rules that run. */
    private readonly only?: readonly string[],
  ) {
    this.locks = locksIn(layers);
    const sources = layers.flatMap(({ values }) => [
      values,
      ...(values.overrides ?? []).filter((one) => overrides.includes(one)),
    ]);
    this.preset = run.preset ?? sources.findLast((source) => source.preset)?.preset ?? 'recommended';
    this.platforms = sources.findLast((source) => source.platforms)?.platforms;
    this.settings = sources.flatMap((source) => (source.rules ? [source.rules] : []));
  }

  value(key: string): unknown {
    return valueIn(this.layers, key);
  }

  knows(list: string, name: string): boolean {
    return this.layers.some(({ values }) => values.names?.[list]?.includes(name));
  }

  /** The outermost lock on a rule. */
  lockOn(rule: RuleInfo): Lock | undefined {
    return this.locks.find(({ names }) => isLockedBy(names, rule));
  }

  /** For a file that is ignored, except by these locked rules. */
  limitedTo(names: readonly string[]): FileSettings {
    const settings = this.narrowed.get(names.join()) ?? this.with(this.layers, names);
    this.narrowed.set(names.join(), settings);
    return settings;
  }

  private with(layers: readonly ConfigLayer[], only?: readonly string[]): FileSettings {
    const { rules, overrides, shipped, run, failures, toolVersions } = this;
    return new FileSettings(layers, rules, overrides, shipped, run, failures, toolVersions, only);
  }

  /** Whether `--select` and `--ignore` let the rule run. */
  isSelected(rule: RuleInfo): boolean {
    return isSelected(rule, this.run);
  }

  /** Whether the rule says why a selected area has nothing to say of such a file. */
  private blocksSelected(rule: RuleInfo, kind: string): boolean {
    const { select, ignore } = this.run;
    const areas = rule.blocks?.filter((area) => select?.includes(area)) ?? [];
    return (
      isSelected(rule, { ignore }) && this.rules.some((one) => areas.includes(areaOf(one)) && appliesTo(one, kind))
    );
  }

  /** Undefined where the rule is off. */
  settingOf(rule: RuleInfo, kind?: string): Setting | undefined {
    if (!this.isSelected(rule) && !(kind && rule.blocks && this.blocksSelected(rule, kind))) return undefined;
    if (this.only && !isLockedBy(this.only, rule)) return undefined;
    const setting = this.configured(rule);
    return (setting.level ?? rule.severity) === 'off' ? undefined : setting;
  }

  private configured(rule: RuleInfo): Setting {
    const setting = settingOf(rule, this.settings, this.preset === 'strict');
    const nearest = this.layers.at(-1)?.folder;
    const lock = this.locks.findLast(({ folder, names }) => folder !== nearest && isLockedBy(names, rule));
    if (!lock) return setting;
    const above = this.layers.filter(({ folder }) => folder.length <= lock.folder.length);
    return raisedOnly(rule, this.with(above).configured(rule), setting);
  }

  activeFor(kind: string): readonly RuleGroup[] {
    const known = this.activeByKind.get(kind);
    if (known) return known;
    const groups: RuleGroup[] = [];
    for (const rule of this.rules) {
      const setting = appliesTo(rule, kind) ? this.settingOf(rule, kind) : undefined;
      if (!setting) continue;
      const last = groups.at(-1);
      if (last && last.when === rule.when) last.rules.push(activate(rule, setting));
      else groups.push({ when: rule.when, rules: [activate(rule, setting)] });
    }
    this.activeByKind.set(kind, groups);
    return groups;
  }
}
