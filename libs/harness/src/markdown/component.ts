import type { Severity, Source } from '@agentlint/engine';
import type { Node } from '@agentlint/syntax';
import type { Shape } from '../shape';

/** A demand on a value that its type does not express. */
export interface Constraint {
  /** Completes "is not". */
  readonly expected: string;
  /** Where the tool loads the file all the same. `effect` completes "so". */
  readonly tolerated?: { readonly severity: Severity; readonly effect: string };
  accepts(value: Node): boolean;
}

/** A key that belongs to another tool or sort of file. */
export interface ForeignKey {
  /** The key that does its job here. */
  readonly meant?: string;
  /** Completes "so". */
  readonly effect: string;
}

/** A real key that does nothing here. */
export interface IneffectiveKey {
  readonly why: string;
  readonly help: string;
  readonly severity?: Severity;
  /** The key and value that give it an effect. */
  readonly unless?: readonly [string, string];
}

/** What a tool makes of the frontmatter of one sort of Markdown file. */
export interface Component {
  readonly noun: 'agent' | 'skill' | 'command' | 'prompt' | 'output style' | 'rule';
  readonly source: Source;
  /** What the tool does when it cannot read the frontmatter. Completes a sentence that starts with the tool's name. */
  readonly unread: string;
  /** The tool's parser is known, not only its documentation. Only then is a parsing fault an error. */
  readonly parserKnown: boolean;
  readonly keys: Readonly<Record<string, Shape>>;
  /** The keys whose absence is reported. */
  readonly expects?: readonly string[];
  /** By default the tool ignores an unknown key. With `open` the key may well mean something. */
  readonly otherKeys?: 'rejected' | 'open';
  /** A value of the wrong type stops the file from loading: under any key, or under these. */
  readonly validates?: true | readonly string[];
  readonly constraints?: Readonly<Record<string, Constraint>>;
  readonly foreign?: Readonly<Record<string, ForeignKey>>;
  readonly ineffective?: Readonly<Record<string, IneffectiveKey>>;
}

export function foreignKeys(names: string, key: ForeignKey): Record<string, ForeignKey> {
  return Object.fromEntries(names.split(' ').map((name) => [name, key]));
}

export const POSITIVE_INTEGER: Constraint = {
  expected: 'a whole number above 0',
  accepts: (node) => 'value' in node && /^[1-9]\d*$/.test(String(node.value)),
};
