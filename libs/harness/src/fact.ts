import type { Severity, Source, SourceFile } from '@agentlint/engine';
import { withKeys } from '@agentlint/syntax';
import { kindOf, toolNameOf } from './toolbox';
import { compareVersions, versionOf } from './versions';

/** What a tool does, in the versions from `since` to `until`, both included. */
export interface Versioned<T> {
  readonly value: T;
  readonly since?: string;
  readonly until?: string;
  readonly source: Source;
}

/** Something known of a tool, oldest version first. */
export type Fact<T> = readonly [Versioned<T>, ...Versioned<T>[]];

/** A fact that holds for every version that is known. */
export function fact<T>(value: T, source: Source): Fact<T> {
  return [{ value, source }];
}

type Span<T> = Omit<Versioned<T>, 'source'>;

/** A fact that changed. Each span ends at versions that were seen, so there may be a gap between two. */
export function byVersion<T>(source: Source, oldest: Span<T>, ...later: Span<T>[]): Fact<T> {
  return [{ ...oldest, source }, ...later.map((span) => ({ ...span, source }))];
}

function spanOf<T>(known: Fact<T>, version: string | undefined): Versioned<T> {
  const reaches = ({ until }: Versioned<T>): boolean => !until || compareVersions(version ?? '', until) <= 0;
  return (version ? known.find(reaches) : undefined) ?? known.at(-1) ?? known[0];
}

/** What holds in a version, such as `versionOf(file)`, or without one in the newest. In a gap, the later value. */
export function current<T>(known: Fact<T>, version: string | undefined): T {
  return spanOf(known, version).value;
}

/** As `current`, for what a fault costs. In a gap the loss may or may not happen, so it is unconfirmed. */
export function consequenceIn<C extends Consequence | undefined>(known: Fact<C>, version: string | undefined): C {
  const span = spanOf(known, version);
  if (!version || !span.since || compareVersions(version, span.since) >= 0) return span.value;
  const feared = span.value ?? known[known.indexOf(span) - 1]?.value;
  return (feared && { cost: feared.cost, unconfirmed: true }) as C;
}

/** What a fault costs. */
export type Cost = 'value-ignored' | 'fields-dropped' | 'entry-dropped' | 'file-dropped' | 'tool-stops';

export interface Consequence {
  readonly cost: Cost;
  /** The source leaves doubt, so the finding is no error. */
  readonly unconfirmed?: true;
  /** Of a file that is dropped, it loses this part alone. */
  readonly only?: 'hooks';
  /** The tool loads the skill, and does not tell the model of it. */
  readonly unlisted?: true;
  /** What the tool does, where the cost's own words are too coarse. It follows the tool's name. */
  readonly does?: string;
}

/** The faults that the shared rules find, and whose cost differs between tools. */
export type Fault =
  // Any file
  | 'unparsable'
  | 'duplicate-key'

  // Hooks
  | 'invalid-hook'
  | 'invalid-guard-hook'
  | 'invalid-hook-table'
  | 'group-without-hooks'
  | 'mistyped-hook-field'
  | 'unknown-hook-event'
  | 'invalid-matcher'

  // Servers and settings
  | 'byte-order-mark'

  // Frontmatter
  | 'unreadable-header'
  | 'unknown-header-key'
  | 'invalid-header-value'
  | 'no-header'
  | 'no-name'
  | 'refused-name'
  | 'no-description'
  | 'duplicate-name'
  | 'name-characters'
  | 'name-style'
  | 'name-length'
  | 'name-mismatch'
  | 'long-description';

/** Undefined in the versions in which the fault costs nothing. */
export type Faults = Readonly<Partial<Record<Fault, Fact<Consequence | undefined>>>>;

/** How a rule reports a fault. */
export interface Outcome extends Consequence {
  readonly severity: Severity;
  /** Ends the message, after "so". */
  readonly effect: string;
}

const WORDS: Readonly<Record<Cost, (noun: string) => readonly [sure: string, unsure: string]>> = {
  'value-ignored': () => ['ignores it', 'may ignore it'],
  'fields-dropped': (noun) => [`loads the ${noun} with none of its fields set`, `may ignore the ${noun}'s fields`],
  'entry-dropped': (noun) => [`does not load the ${noun}`, `may not load the ${noun}`],
  'file-dropped': () => ['rejects the whole file', 'may reject the whole file'],
  'tool-stops': () => ['does not start', 'may not start'],
};

/** Undefined where the fault costs nothing in this file. `noun` is what its entries are, such as `hook`. */
export function outcomeOf(file: SourceFile, fault: Fault, noun = 'entry'): Outcome | undefined {
  const known = kindOf(file).onFault?.[fault];
  const consequence = known && consequenceIn(known, versionOf(file));
  return consequence && describe(consequence, toolNameOf(file), noun);
}

/** A finding is an error where the tool is known to lose more than the one value. */
export function describe(consequence: Consequence, toolName: string, noun: string): Outcome {
  const { cost, unconfirmed, does = WORDS[cost](noun)[unconfirmed ? 1 : 0] } = consequence;
  const severity = unconfirmed || cost === 'value-ignored' ? 'warning' : 'error';
  return withKeys(consequence, { severity, effect: `${toolName} ${does}` } as const);
}
