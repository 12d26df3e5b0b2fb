import { lazy, withKeys, type Range, type TextEdit } from '@agentlint/syntax';
import type { FileConfig } from './config/config';
import type { Level, OptionValue, Severity } from './config/setting-values';
import type { SourceFile } from './source-file';
import type { Workspace } from './workspace';

export interface ReferenceContext {
  readonly file: SourceFile;
  /** @internal */
  readonly workspace: Workspace;
  readonly config: FileConfig;
  /** Another reference of this file, resolved once however many ask. */
  resolve<T>(reference: Reference<T>): T;
}

/**
 * Follows what a file refers to: the only code that looks outside it. It also runs before Nx hashes, to learn a
 * task's inputs, so it must be cheap, and what it asks must not depend on the preset or on rule settings.
 */
export type Reference<T> = (context: ReferenceContext) => T;

/** A stable view of a built-in reference. It asks the workspace nothing that its `basis` does not. */
export type View<T> = Reference<T> & {
  /** The same in every copy of the package. */
  readonly id: string;
  readonly basis: Reference<unknown>;
  /** No built-in rule asks what it does, so it is traced only under a module whose text has its id. */
  readonly onDemand?: true;
};

export type References = Readonly<Record<string, Reference<unknown>>>;
export type Resolved<R extends References> = { readonly [Name in keyof R]: ReturnType<R[Name]> };

/** A change as data, shared by `--fix`, the dry run and the editor. */
export interface Fix {
  /** What the editor offers, such as "Rename to 'tools'". */
  readonly title: string;
  /** The file to change, if not the one being checked. A reference must have read it. */
  readonly file?: string;
  readonly edits?: readonly TextEdit[];
  /** Sets the executable bit. */
  readonly executable?: true;
  /** Saves the file as UTF-8 without a byte order mark. No other fix rewrites a file that is not UTF-8. */
  readonly saveAsUtf8?: true;
  /** @internal Makes `file` a new symbolic link to this, from its folder. Only the editor does, so the fix is `manual`. */
  readonly link?: string;
  /** `aggressive` needs `--fix-aggressive`; `manual` is only offered in the editor. */
  readonly only?: 'aggressive' | 'manual';
}

/** What a rule reports. The range is in `file.text`. */
export interface Problem extends Range {
  /** The fault and its effect on the tool. It starts in lower case and has no final full stop. */
  readonly message: string;
  /** The remedy, as a sentence. */
  readonly help?: string;
  /** Replaces the rule's default severity for this finding. The config and the strict preset still come first. */
  readonly severity?: Severity;
  /** It is about the file as a whole, so the baseline still knows it when other text comes to stand in the range. */
  readonly wholeFile?: boolean;
  /** Of several, `--fix` applies the first that it may. */
  readonly fix?: Fix | readonly Fix[];
}

export function fixesOf({ fix }: Problem): Fix[] {
  return fix ? [fix].flat().filter(Boolean) : [];
}

export type Options = Readonly<Record<string, { readonly default: OptionValue; readonly description: string }>>;
type Widened<T> = T extends number
  ? number
  : T extends boolean
    ? boolean
    : T extends string
      ? string
      : readonly string[];
export type OptionValues<O extends Options> = { readonly [Name in keyof O]: Widened<O[Name]['default']> };

export interface RuleContext<R extends References = References, O extends Options = Options> {
  readonly file: SourceFile;
  readonly references: Resolved<R>;
  readonly options: OptionValues<O>;
  readonly config: FileConfig;
  report(problem: Problem): void;
  /** Adds to a figure in the summary, such as `count('Markdown files allowed without a header', 1)`. */
  count(label: string, amount: number): void;
}

/** The page behind a rule, and the day it was last compared with the rule. */
export interface Source {
  readonly title: string;
  readonly url?: string;
  readonly checked?: string;
}

/** A check that no vendor asks for: a convention of the linter that agentlint replaces. */
export const convention = (tool: string): Source => ({ title: `A convention of ${tool}` });

/** A small workspace. Objects are written as JSON. */
export interface ExampleTree {
  readonly files: Readonly<Record<string, string | object>>;
  readonly executable?: readonly string[];
  readonly symlinks?: Readonly<Record<string, string>>;
}

export interface RuleInfo<O extends Options = Options> {
  /** `area/kebab-name`. */
  readonly id: string;
  readonly alias?: string;
  /** Under the recommended preset. */
  readonly severity: Level;
  /** Under the strict preset, where that differs. */
  readonly strict?: Severity;
  readonly kinds: readonly string[] | 'all';
  /** One sentence on what it catches. */
  readonly description: string;
  readonly source?: Source;
  readonly fixable?: boolean;
  /** It says more when the project graph is at hand, so without one its suppressions never count as unused. */
  readonly needsGraph?: boolean;
  /** It reports a figure on every run and names no mistake, so the baseline never hides it. */
  readonly neverBaselined?: boolean;
  /** @deprecated The earlier name of `neverBaselined`. */
  readonly standing?: boolean;
  /** Its finding casts doubt on the whole text, so no other finding in that file is shown beside it. */
  readonly hidesOthers?: boolean;
  /** @internal It says that a file cannot be read, so selecting one of these areas runs it on that area's files. */
  readonly blocks?: readonly string[];
  readonly options?: O;
  /** Shown by `explain` and in the reference pages, and run as tests. */
  readonly examples?: { readonly wrong: ExampleTree; readonly right: ExampleTree };
}

export interface Rule<R extends References = References, O extends Options = Options> extends RuleInfo<O> {
  readonly references?: R;
  /** A cheap test that a file has anything for this rule. See `onlyWhere`. */
  when?(file: SourceFile): boolean;
  check(context: RuleContext<R, O>): void;
  /** @internal Each problem that it reports goes through these in turn. */
  readonly problemRevisions?: readonly Revision[];
}

/** Changes what rules report, for a reason that many of them share. It costs nothing until one reports. */
export interface Revision {
  /** All that `revise` may resolve, so that a task's inputs cover it. */
  readonly references?: readonly Reference<unknown>[];
  revise(problem: Problem, context: Pick<ReferenceContext, 'file' | 'resolve'>): Problem;
}

export function withRevision<R extends Pick<Rule, 'problemRevisions'>>(rule: R, revision: Revision): R {
  return withKeys(rule, { problemRevisions: [...(rule.problemRevisions ?? []), revision] });
}

/** Those of the rule and of its revisions. */
export function referencesOf({ references = {}, problemRevisions = [] }: Rule): Reference<unknown>[] {
  return [...Object.values(references), ...problemRevisions.flatMap((revision) => revision.references ?? [])];
}

export function defineRule<R extends References = Record<never, never>, O extends Options = Record<never, never>>(
  rule: Rule<R, O>,
): Rule {
  return rule as unknown as Rule;
}

/** Lets one test stand for a run of rules that have nothing to say of most files. It must never hide a finding. */
export function onlyWhere<R extends Pick<Rule, 'when'>>(when: (file: SourceFile) => boolean, rules: readonly R[]): R[] {
  return rules.map((rule) => withKeys(rule, { when }));
}

/** The areas whose rules say nothing of a file whose data cannot be read. */
export const DATA_AREAS = ['hooks', 'mcp', 'permissions', 'plugins', 'settings'];
/** The same for frontmatter. */
export const HEADER_AREAS = ['agents', 'commands', 'frontmatter', 'skills'];

export function areaOf(rule: Pick<RuleInfo, 'id'>): string {
  return rule.id.slice(0, rule.id.indexOf('/'));
}

/** Whether `name` is the rule's id, area or alias. */
export function isNamed(rule: Pick<RuleInfo, 'id' | 'alias'>, name: string): boolean {
  return name === rule.id || name === areaOf(rule) || name.toUpperCase() === rule.alias;
}

export function namesOf(rules: readonly RuleInfo[]): string[] {
  return [...new Set(rules.flatMap((rule) => [rule.id, areaOf(rule), ...(rule.alias ? [rule.alias] : [])]))];
}

const kindTests = new WeakMap<RuleInfo, (kind: string) => boolean>();

/** A run meets a few of the kinds, so `appliesTo` tests only those, and the whole list waits until someone reads it. */
export function giveKindsWhere<R extends Omit<RuleInfo, 'kinds'>>(
  rule: R,
  test: (kind: string) => boolean,
  all: readonly string[],
): R & RuleInfo {
  const get = lazy(() => all.filter(test));
  const completed = Object.defineProperty(rule, 'kinds', { enumerable: true, get }) as R & RuleInfo;
  kindTests.set(completed, test);
  return completed;
}

export function appliesTo(rule: RuleInfo, kind: string): boolean {
  return kindTests.get(rule)?.(kind) ?? (rule.kinds === 'all' || rule.kinds.includes(kind));
}
