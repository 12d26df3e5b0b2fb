import type { FileKind, Scope, SourceFile, Workspace } from '@agentlint/engine';
import type { Bridging } from './bridges/bridge';
import type { Loading } from './context/loading';
import type { SkillListing } from './context/skill-listing';
import type { InstructionHabits } from './context/unseen';
import type { Fact, Faults } from './fact';
import type { AfterEdit } from './hooks/after-edit';
import type { HookDialect } from './hooks/dialects';
import type { NearMiss, SkillSlip } from './layout/near-misses';
import type { Component } from './markdown/component';
import type { FirstAgent } from './markdown/first-agent';
import type { Prose, SizeLimit } from './markdown/prose';
import type { McpDialect } from './mcp/dialects';
import type { ImportDialect } from './imports/dialects';
import type { Attempt, Call, Ruling } from './model/calls';
import type { Loss } from './model/loss';
import type { Effects } from './model/effects';
import type { Spellings } from './model/spellings';
import type { NamedServer, RuleCheck } from './permissions/checks';
import type { UnknownTools } from './permissions/tool-list';
import type { PluginFormat } from './plugins/dialects';
import type { PathBase, Scoping } from './repository-facts';
import type { Facet, Permission, Search } from './model/types';
import type { HarnessRule } from './rule';
import type { SettingsFormat } from './settings/format';
import type { Placeholders } from './settings/parsed';

/**
 * The kinds of file of each tool, by the tool's id. Every tool's folder adds its own line with `declare module`, so a
 * misspelt tool or kind compiles nowhere.
 */
// oxlint-disable-next-line typescript/no-empty-interface
export interface KindsByTool {}

/** The kinds that no single tool owns, as keys. They are added in the same way. */
// oxlint-disable-next-line typescript/no-empty-interface
export interface CommonKinds {}

export type ToolId = keyof KindsByTool;
export type KindId = KindsByTool[ToolId] | keyof CommonKinds;

/** What a file is for. */
export type FileRole =
  | 'instructions'
  | 'rule'
  | 'skill'
  | 'agent'
  | 'command'
  | 'style'
  | 'config'
  | 'script'
  /** A generator writes the tools' files from it. */
  | 'source'
  /** Found through the instructions that import it. */
  | 'imported'
  /** Found only to say that no tool reads it. */
  | 'near-miss';

/** Where the patterns of two kinds match one file, the earlier of these wins, and then the earlier in the registry. */
export const PRECEDENCE = [
  /** Known by its name in any folder, even among another kind's files. */
  'by-name',
  /** It would otherwise be taken for a misplaced config. */
  'claimed',
  /** A config in the wrong place, which would otherwise be taken for a file that is read. */
  'misplaced',
  'usual',
  /** A near miss that a file of any other kind is never taken for. */
  'last',
  /** Known by its name alone, outside every place where a tool looks. It is there to be installed elsewhere. */
  'loose',
] as const;

/** One sort of file that a tool reads. Each part that it has brings the shared rules for that part. */
export interface ToolFile<Kind extends KindId = KindId> extends Omit<FileKind, 'id' | 'platform' | 'accepts'> {
  readonly id: Kind;
  readonly role: FileRole;
  /** It is there to start programs or to install plugins. Scripts, and files of hooks or servers alone, need not say so. */
  readonly startsPrograms?: true;
  /** Where a file that is not Markdown holds instructions: in a field, or as its whole text. */
  readonly proseIn?: { readonly field: string } | 'text';
  readonly scoping?: Scoping;
  /** Beside a file of this name it is part of an extension, and so written for other repositories. */
  readonly shippedBeside?: string;
  readonly precedence?: (typeof PRECEDENCE)[number];
  /** What becomes of `@path` in it. `by-reader`: several tools read it, each in its own way. */
  readonly imports?: 'expanded' | 'plain-text' | 'by-reader';
  /** What its frontmatter may hold. */
  readonly component?: Component;
  readonly prose?: Prose;
  /** The near misses of a skills folder that are not reported for this one. */
  readonly spares?: readonly SkillSlip[];
  readonly hooks?: HookDialect;
  /** Where it lists tools by name. `nearMissesIn` makes one from the names. */
  readonly unknownTools?: UnknownTools;
  readonly mcp?: McpDialect;
  /** What it lets the agent do, or keeps it from. */
  readonly permissionsIn?: (file: SourceFile) => readonly Permission[];
  /** The mistakes that cost the file, besides those in its syntax, `settings`, `hooks` and `mcp`. */
  readonly lossesIn?: (file: SourceFile) => readonly Loss[];
  /** The settings that switch off every hook, and that list servers to leave out. */
  readonly switches?: {
    readonly allHooks?: { readonly setting: string; readonly offWhen: boolean };
    readonly servers?: string;
  };
  /** The further files of this kind that a folder's settings name. */
  readonly namedIn?: (folder: string, workspace: Workspace) => readonly string[];
  /** Its permission rules that the tool refuses. */
  readonly malformedRules?: RuleCheck;
  /** Those that the tool takes, and that no call matches. */
  readonly deadRules?: RuleCheck;
  /** Those that always lose to another. */
  readonly overriddenRules?: RuleCheck;
  /** The MCP servers that its permissions name. */
  readonly serversNamedIn?: (file: SourceFile) => readonly NamedServer[];
  /** Where the tool reads such a file only if a setting says so. */
  readonly isSwitchedOn?: (file: SourceFile, workspace: Workspace) => boolean;
  /** Present where it is a plugin's manifest, a marketplace, or config such as a language server's. */
  readonly plugin?: PluginFormat;
  /** It offers things to install, and gives the project around it nothing. */
  readonly isCatalog?: true;
  /** Whether a file at a matching path is really one of these. */
  readonly accepts?: (file: SourceFile) => boolean;
  readonly settings?: SettingsFormat;
  readonly placeholders?: Placeholders;
  /** Its tool detects UTF-16 by the byte order mark. */
  readonly decodesUtf16?: true;
  /** Its JSON is a list at the top, and not an object. */
  readonly holdsList?: true;
  /** What each fault costs in such a file. */
  readonly onFault?: Faults;
}

/** All that is known of one coding agent. */
export interface Tool<Id extends ToolId = ToolId> {
  readonly id: Id;
  /** For messages. */
  readonly name: string;
  /** Pinned in the workspace's package.json, it tells which version the team uses. */
  readonly npmPackage?: string;
  /** Variables that may start a path in prose. */
  readonly pathVariables?: Readonly<Record<string, PathBase>>;
  /** Prose names the usual files in these folders to say where the tool looks, so a missing one is no drift. */
  readonly conventionFolders?: readonly string[];
  /** The files and `folders/` that show a team uses it. */
  readonly signs: readonly string[];
  /** Files in those folders that belong to another product. */
  readonly notSigns?: RegExp;
  /** It counts as used where no tool has a sign. */
  readonly isAssumed?: true;
  readonly files: readonly ToolFile<KindsByTool[Id]>[];
  /** Its load order. With one, the tool is in `agentlint context` and has a budget. */
  readonly load?: (loading: Loading) => void;
  readonly instructions?: InstructionHabits;
  /** With it and `load`, `agentlint sync` shows the tool what only others see. */
  readonly bridging?: Bridging;
  /** Absent where it is taken to list every name and description. */
  readonly skillListing?: (folder: string, workspace: Workspace) => SkillListing;
  /** How it expands `@path`. Absent where that is not known. */
  readonly imports?: ImportDialect | 'none';
  readonly spellings?: Spellings;
  /** Absent where it is not known what it takes from the folders above. */
  readonly search?: Search;
  /** What it does with a call, by its own order of rules. Without it, `agentlint can` says `unknown`. */
  readonly decide?: (attempt: Attempt) => Ruling;
  /** The names of the tools by which it may make a call, as a hook's matcher meets them. */
  readonly toolsFor?: (call: Call) => readonly string[];
  /** For `agentlint diff`. Without it, any change to its settings counts as a widening. */
  readonly effects?: () => Effects;
  /** The facets that it also takes from places which its kinds do not declare. */
  readonly partlyModelled?: readonly Facet[];
  /** The kinds of skill, agent and config that it reads besides its own: the shared folder's, or another tool's. */
  readonly alsoReads?: readonly KindId[];
  /** How it reads the servers in those. */
  readonly mcpOfOthers?: McpDialect;
  /** It, or the editor around it, may detect UTF-16. */
  readonly mayDecodeUtf16?: 'always';
  /** It reads no more of such a file than this, unless it is configured to. */
  readonly byteLimit?: { readonly kind: KindId; readonly bytes: number };
  /** The folders whose YAML and shell scripts `agentlint format` covers. By default, those among its `signs`. */
  readonly supportFolders?: readonly string[];
  /** Further files that `agentlint format` covers and no rule reads. */
  readonly supportFiles?: readonly FileKind[];
  /** Paths that are almost ones which it reads. Those of a skills folder need not be listed. */
  readonly nearMisses?: readonly NearMiss[];
  /** Its files that can load another by naming it: through an import, or in a list of further instructions. */
  readonly loaders?: readonly string[];
  /** Undefined in the versions that had no such limit. */
  readonly sizeLimits?: readonly Fact<SizeLimit | undefined>[];
  /** The file that makes a folder one of its plugins, where its `files` describe those. */
  readonly pluginManifest?: string;
  /** Where its plugins keep their manifest, where its `files` do not describe them. */
  readonly unlintedPluginFolders?: readonly string[];
  /** Find the folders in which the kinds with a `scope` count. */
  readonly scopes?: readonly Scope[];
  /** With it, `agentlint hook` answers the tool and `init --hooks` sets that up. */
  readonly afterEdit?: AfterEdit;
  /** The file that `nx g agentlint:agent` writes for it. */
  readonly firstAgent?: FirstAgent;
  /** The rules that only this tool has. */
  readonly rules?: readonly HarnessRule[];
}
