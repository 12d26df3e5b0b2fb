import { didYouMean, maskSecrets, quote } from '@agentlint/syntax';
import type { Catalog } from '../catalog';
import { OWN_RULES } from '../check/own-rules';
import { causeOf, InputError, type Failure } from '../failure';
import { matchesGlobs } from '../globs';
import type { Subject } from '../kind';
import { childOf, isWithin, parentOf, relativePath } from '../paths';
import { appliesTo, isNamed, type Rule, type View } from '../rule';
import type { FileTree } from '../tree/file-tree';
import type { Folder } from '../tree/folder';
import type { Workspace } from '../workspace';
import {
  CONFIG_FILE,
  valueIn,
  type ConfigLayer,
  type FolderConfig,
  type Override,
  type Preset,
  type ToolVersions,
} from './config';
import { ConfigFile } from './config-file';
import { rulesExportedBy, viewsNamedIn } from './custom-rules';
import { FileSettings, type RunSettings } from './file-settings';
import { LoadGuard, type HashedLoads } from './load-guard';
import { locksIn, type Lock } from './locks';
import { Modules, type NamedByModule } from './modules';
import { mistakesInSettings } from './rule-settings';
import { offerThisCopy } from './this-copy';
import { withoutExit } from './without-exit';

export interface CascadeOptions extends RunSettings {
  /** A file to use in place of the workspace root's agentlint.json. */
  readonly config?: string;
  /** False keeps the modules under `plugins` from running; they are still recorded. */
  readonly customRules?: boolean;
  /** Told of each module under `plugins`, so that it can record what the module's text does not show. */
  readonly traceModule?: (named: NamedByModule, workspace: Workspace) => void;
  /** Told of each name that is left to Node to find, with the file that has it. */
  readonly tracePackage?: (specifier: string, from: string) => void;
  /** By module. Set where results are cached: a custom rule that uses any other file then fails. */
  readonly hashedLoads?: Readonly<Record<string, HashedLoads>>;
}

const PRESETS: readonly string[] = ['recommended', 'strict'] satisfies Preset[];

class FolderSettings implements FolderConfig {
  readonly byOverrides = new Map<string, FileSettings>();
  /** Set where nothing in the config tells one file from another. */
  forEveryFile: FileSettings | undefined;
  readonly locks: readonly Lock[];

  constructor(
    readonly layers: readonly ConfigLayer[],
    /** Built-in and custom. */
    readonly rules: readonly Rule[],
    readonly toolVersions: ToolVersions,
    /** Of the custom rules that did not load. */
    readonly failures: readonly Failure[] = [],
    /** The text of the modules that name a reference on demand. */
    readonly customCode = '',
  ) {
    this.locks = locksIn(layers);
  }

  value(key: string): unknown {
    return valueIn(this.layers, key);
  }
}

/** Works out the config of each folder and file. A mistake in a config file throws for everything below it. */
export class Cascade {
  /** The custom rules met so far, by module. */
  readonly customRules = new Map<string, readonly Rule[]>();
  /** Why others did not load. */
  readonly ruleFailures: Failure[] = [];
  private readonly faultsByModule = new Map<string, readonly string[]>();
  private readonly modules: Modules;

  constructor(
    private readonly catalog: Catalog,
    private readonly tree: FileTree,
    private readonly workspace: Workspace,
    private readonly options: CascadeOptions,
  ) {
    this.modules = new Modules(workspace, tree.disk, options.tracePackage);
  }

  forFolder(folder: string): FolderSettings {
    return this.forListed(this.tree.folderAt(folder));
  }

  private forListed(folder: Folder): FolderSettings {
    return this.workspace.shared(this.load, folder.configured.path);
  }

  forFile(path: string): FileSettings {
    const folder = this.forFolder(parentOf(path));
    if (folder.forEveryFile) return folder.forEveryFile;
    const overrides: Override[] = [];
    let shipped = false;
    let key = '';
    for (const layer of folder.layers) {
      const within = relativePath(layer.folder, path);
      shipped ||= matchesGlobs(within, layer.values.shipped ?? []);
      for (const override of layer.values.overrides ?? []) {
        const matches = (!override.files || matchesGlobs(within, override.files)) && this.hasTag(path, override.tags);
        if (matches) overrides.push(override);
        key += Number(matches);
      }
    }
    key += Number(shipped);
    let settings = folder.byOverrides.get(key);
    if (!settings) {
      settings = new FileSettings(
        folder.layers,
        folder.rules,
        overrides,
        shipped,
        this.options,
        folder.failures,
        folder.toolVersions,
      );
      folder.byOverrides.set(key, settings);
      if (folder.layers.every(({ values }) => !values.overrides && !values.shipped)) folder.forEveryFile = settings;
    }
    return settings;
  }

  forSubject({ path, onlyLocked }: Subject): FileSettings {
    return onlyLocked ? this.forFile(path).limitedTo(onlyLocked) : this.forFile(path);
  }

  /** The config file whose `ignore` covers the path, among those in and above the folder `upFrom`. */
  ignoredBy(path: string, parent: Folder, upFrom = parent.path): string | undefined {
    return this.forListed(parent).layers.find(
      ({ folder, values }) =>
        values.ignore && isWithin(upFrom, folder) && matchesGlobs(relativePath(folder, path), values.ignore),
    )?.file;
  }

  /** The locks that are set above a folder, with the names that stand for a rule of these kinds if any are given. */
  locksAbove(folder: Folder, kinds?: readonly string[]): Lock[] {
    if (!folder.parent) return [];
    const { locks, rules } = this.forListed(folder.parent);
    const applies = (name: string): boolean =>
      !kinds || rules.some((rule) => isNamed(rule, name) && kinds.some((kind) => appliesTo(rule, kind)));
    return locks.map((lock) => ({ ...lock, names: lock.names.filter(applies) }));
  }

  private hasTag(path: string, wanted: readonly string[] | undefined): boolean {
    if (!wanted) return true;
    const { root, tags } = this.workspace.shared(this.catalog.projectAround, parentOf(path));
    return this.workspace.hasTag(root, tags, wanted);
  }

  private readonly load = (folder: string): FolderSettings => {
    const above = folder === '' ? this.withoutConfig() : this.forFolder(parentOf(folder));
    const own = childOf(folder, CONFIG_FILE);
    const path = (folder === '' ? this.options.config : undefined) ?? (this.workspace.isFile(own) ? own : undefined);
    if (path === undefined) return above;

    const files = this.withExtended(path, []);
    const malformed = files.flatMap((file) => this.catalog.mistakesInConfig?.(file) ?? []);
    if (malformed.length > 0) throw new InputError(...malformed);
    let rules = above.rules;
    const code = [above.customCode];
    const failures = [...above.failures];
    for (const file of files) rules = this.withCustomRules(file, rules, failures, code);
    const layers = [...above.layers, ...files.map((file) => layerOf(file, folder))];

    // While custom rules stay unloaded, an unknown name may be one of theirs.
    const unloaded = this.options.customRules === false && layers.some(({ values }) => values.plugins?.length);
    if (!unloaded && failures.length === 0) {
      const mistakes = files.flatMap((file) => mistakesInSettings(file, [...OWN_RULES, ...rules]));
      if (mistakes.length > 0) throw new InputError(...mistakes);
    }
    const toolVersions = { ...above.toolVersions, ...(valueIn(layers, 'toolVersions') as ToolVersions | undefined) };
    return new FolderSettings(layers, rules, toolVersions, failures, code.join(''));
  };

  private withoutConfig(): FolderSettings {
    return new FolderSettings([], this.catalog.rules, this.catalog.pinnedVersions?.(this.workspace) ?? {});
  }

  /** The file, after all that it extends. */
  private withExtended(path: string, chain: readonly string[]): ConfigFile[] {
    const file = new ConfigFile(path, this.workspace.readAnywhere(path), this.catalog.validateConfig);
    const bases = [file.values.extends ?? []].flat().flatMap((specifier, index) => {
      if (PRESETS.includes(specifier)) return [];
      const keys = typeof file.values.extends === 'string' ? ['extends'] : ['extends', index];
      const base = this.modules.resolve(specifier, path);
      if (base === undefined) {
        const hint = didYouMean(specifier, PRESETS) ?? '';
        throw new InputError(file.failure(keys, `cannot find ${quote(specifier)} to extend. ${hint}`.trim()));
      }
      if (base === path || chain.includes(base)) {
        throw new InputError(file.failure(keys, `extending ${quote(specifier)} leads back to this file.`));
      }
      return this.withExtended(base, [...chain, path]);
    });
    return [...bases, file];
  }

  private withCustomRules(
    file: ConfigFile,
    known: readonly Rule[],
    failures: Failure[],
    code: string[],
  ): readonly Rule[] {
    if (file.values.plugins && this.options.customRules !== false) offerThisCopy();
    let rules = known;
    for (const [index, specifier] of (file.values.plugins ?? []).entries()) {
      const path = this.modules.resolve(specifier, file.path);
      if (path === undefined)
        throw new InputError(file.failure(['plugins', index], `cannot find ${quote(specifier)}.`));
      const named = this.modules.trace(path);
      this.options.traceModule?.(named, this.workspace);
      const text = this.modules.codeOf(named);
      const mentioned = viewsNamedIn(text, this.catalog);
      if (mentioned.length > 0) code.push(text);
      if (this.options.customRules === false) continue;
      if (!this.customRules.has(path)) this.loadCustomRules(path, named, rules, mentioned);
      rules = [...new Set([...rules, ...(this.customRules.get(path) ?? [])])];
      for (const fault of this.faultsByModule.get(path) ?? []) {
        const failure = file.failure(['plugins', index], maskSecrets(`cannot load ${quote(specifier)}: ${fault}`));
        failures.push(failure);
        this.ruleFailures.push(failure);
      }
    }
    return rules;
  }

  /** A faulty rule or module fails alone, so that the other rules still report. */
  private loadCustomRules(
    path: string,
    named: NamedByModule,
    known: readonly Rule[],
    mentioned: readonly View<unknown>[],
  ): void {
    const hashed = this.options.hashedLoads?.[path];
    const guard = hashed && new LoadGuard(path, named, hashed, this.workspace, this.tree.disk);
    try {
      this.modules.forget(path, named);
      const load = (): unknown => (guard ? guard.run(() => this.modules.load(path)) : this.modules.load(path));
      const { rules, faults } = withoutExit(() => rulesExportedBy(load(), this.catalog, known, mentioned));
      this.customRules.set(path, guard ? rules.map((rule) => guard.around(rule)) : rules);
      this.faultsByModule.set(path, faults);
    } catch (error) {
      this.customRules.set(path, []);
      this.faultsByModule.set(path, [causeOf(error).replaceAll(`${this.tree.disk.root}/`, '')]);
    }
  }
}

/** A preset under `extends` counts as the file's own `preset`, unless it has one. */
function layerOf({ path, values }: ConfigFile, folder: string): ConfigLayer {
  const preset = [values.extends ?? []].flat().findLast((specifier) => PRESETS.includes(specifier)) as
    Preset | undefined;
  return { file: path, folder, values: preset ? { preset, ...values } : values };
}
