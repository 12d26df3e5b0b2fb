import type { Severity, SourceFile } from '@agentlint/engine';
import type { Entry, Node, Range, StringNode } from '@agentlint/syntax';
import type { Consequence, Fact } from '../fact';
import type { MismatchOf, Shape } from '../shape';

/** How a tool reads one JSON file of its plugin system: a manifest, a marketplace, or config such as a language server's. */
export interface PluginFormat {
  readonly shape: Fact<Shape>;
  /** What a value that does not fit costs. */
  readonly onBadValue: Fact<Consequence>;
  /** Where that differs, by the value's path, such as `plugins[0].source`. */
  readonly exceptions?: readonly (readonly [at: RegExp, cost: Fact<Consequence>])[];
  /** Present where the file describes a plugin, or lists several. */
  readonly manifest?: ManifestDialect;
  /** Present where it lists them, under `plugins`. */
  readonly marketplace?: MarketplaceDialect;
  /** Undefined where the key is just ignored. */
  objectionToKey?(file: SourceFile, mismatch: MismatchOf<'unknown-key'>): Partial<Objection> | undefined;
  /** The demands on values that a shape does not express. */
  malformedIn?(file: SourceFile): Iterable<Malformed>;
  /** A key around the content, in a file that takes it bare. Another rule reports it. */
  wrapperOf?(file: SourceFile): Entry | undefined;
  /** Whether the tool does not read the file where it lies, so that a mistake in it breaks nothing yet. */
  isUnread?(file: SourceFile): boolean;
}

/** What a tool holds against a name, a path or a value. */
export interface Objection {
  /** Follows the subject. */
  readonly fact: string;
  readonly help: string;
  /** By default, that of any bad value in that place. */
  readonly cost?: Fact<Consequence>;
  readonly severity?: Severity;
}

export interface Malformed extends Objection {
  readonly at: Range;
  readonly path: string;
  readonly subject: string;
}

export interface PathObjection extends Objection {
  /** With './' in front it would be accepted. */
  readonly lacksPrefix?: true;
}

export interface ManifestDialect {
  readonly noun: 'plugin' | 'extension';
  /** What a path that leads nowhere costs. */
  readonly onMissingPath: Fact<Consequence>;
  /** Keys whose folder of the same name may be absent, so that nothing is lost unless the pattern matches elsewhere. */
  readonly optionalFolders?: Readonly<Record<string, string>>;
  /** Setting one of these keys switches off a default folder, whose components the pattern matches. */
  readonly replacedFolders?: Readonly<Record<string, readonly [folder: string, pattern: string]>>;
  objectionToName(name: string): Objection | undefined;
  pathsOf(manifest: Manifest): ComponentPath[];
  objectionToPath(path: ComponentPath): PathObjection | undefined;
}

export interface MarketplaceDialect {
  /** Where a listed plugin may keep its manifest. The first that exists counts. */
  readonly manifests: readonly string[];
  /** What it costs that the entry and the manifest name the plugin differently. */
  readonly onOtherName: Pick<Objection, 'cost' | 'severity'>;
  objectionToName(name: string, marketplace: Node): Objection | undefined;
  /** The path of an entry's plugin, where it is not fetched from elsewhere. */
  sourceOf(entry: Node): StringNode | undefined;
  objectionToSource(source: string, marketplace: Node | undefined): PathObjection | undefined;
  /** The folder from which that path starts, if not the marketplace's root. */
  baseOf?(source: string, marketplace: Node | undefined): string | undefined;
  /** Whether the entry cannot be installed unless its plugin has a manifest. */
  needsManifest?(entry: Node): boolean;
}

/** A manifest, or an entry of a marketplace, which may take the same keys. */
export interface Manifest {
  readonly node: Node;
  readonly isEntry: boolean;
  /** What the paths of its values start with, such as `plugins[0].`. */
  readonly prefix: string;
  /** The plugin's folder. Undefined where it is fetched from elsewhere. */
  readonly root: string | undefined;
}

export interface ComponentPath {
  readonly key: string;
  readonly node: StringNode;
}
