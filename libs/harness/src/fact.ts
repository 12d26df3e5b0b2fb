import type { Severity, Source, SourceFile } from '@agentlint/engine';
import { kindOf, toolNameOf } from './toolbox';

/** What a tool does, in the versions from `since` up to but not including `until`. */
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

/** What holds in the newest version. */
export function current<T>(known: Fact<T>): T {
  return (known.at(-1) ?? known[0]).value;
}

/** What a fault costs. */
export type Cost = 'value-ignored' | 'fields-dropped' | 'entry-dropped' | 'file-dropped' | 'tool-stops';

export interface Consequence {
  readonly cost: Cost;
  /** The source leaves doubt, so the finding is no error. */
  readonly unconfirmed?: true;
  /** What the tool does, where the cost's own words are too coarse. It follows the tool's name. */
  readonly does?: string;
}

/** The faults that the shared rules find, and whose cost differs between tools. */
export type Fault =
  // Any file

  // Hooks
  | 'invalid-hook'
  | 'unknown-hook-event'
  | 'unknown-hook-type'
  | 'invalid-matcher'
  | 'hook-number-out-of-range'

  // Servers and settings
  | 'byte-order-mark'
  | 'comment-in-json'

  // Frontmatter
  | 'unreadable-header'
  | 'unknown-header-key'
  | 'invalid-header-value'
  | 'no-name'
  | 'no-description'
  | 'duplicate-name'
  | 'name-characters'
  | 'name-style'
  | 'name-length'
  | 'name-mismatch'
  | 'long-description';

export type Faults = Readonly<Partial<Record<Fault, Fact<Consequence>>>>;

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
  return known && describe(current(known), toolNameOf(file), noun);
}

/** A finding is an error where the tool is known to lose more than the one value. */
export function describe(consequence: Consequence, toolName: string, noun: string): Outcome {
  const { cost, unconfirmed, does = WORDS[cost](noun)[unconfirmed ? 1 : 0] } = consequence;
  const severity = unconfirmed || cost === 'value-ignored' ? 'warning' : 'error';
  return { ...consequence, severity, effect: `${toolName} ${does}` };
}
