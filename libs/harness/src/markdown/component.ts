import type { Severity, Source } from '@agentlint/engine';
import type { Node } from '@agentlint/syntax';
import type { Faults } from '../fact';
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
  /** The value that asks for what happens anyway. */
  readonly harmlessAs?: boolean;
  /** Both keys take the same tool names, so a fix may rename one to the other. */
  readonly sameToolNames?: true;
}

/** A real key that does nothing here. */
export interface IneffectiveKey {
  readonly why: string;
  readonly help: string;
  readonly severity?: Severity;
  /** Whether nothing is lost with this value. */
  readonly isHarmless?: (value: Node) => boolean;
  /** The key and value that give it an effect. */
  readonly unless?: readonly [string, string];
}

/** What a rule needs before its tool applies it. */
export type Activation =
  /** Patterns under `key`, where an empty list matches nothing. */
  | { readonly by: 'patterns'; readonly key: string }
  /** Patterns under `key`, or a description. `otherwise` completes "so". */
  | { readonly by: 'patterns-or-description'; readonly key: string; readonly otherwise: string }
  /** `key` chooses a mode, and each mode needs further keys. */
  | { readonly by: 'mode'; readonly key: string; readonly needs: Readonly<Record<string, readonly string[]>> };

/** What a tool makes of the frontmatter of one sort of Markdown file. */
export interface Component {
  readonly noun: 'agent' | 'skill' | 'command' | 'prompt' | 'output style' | 'rule';
  readonly source: Source;
  /** The tool's parser is known, not only its documentation. */
  readonly parserKnown: boolean;
  /** What each fault of the header costs, unless the kind says otherwise. */
  readonly onFault?: Faults;
  readonly keys: Readonly<Record<string, Shape>>;
  /** The keys whose absence is reported. */
  readonly expects?: readonly string[];
  /** The key and value with which the tool needs no description. */
  readonly needsNoDescription?: readonly [string, string | boolean];
  /** The types of a blank description that the tool takes for one. */
  readonly keepsBlank?: readonly ('string' | 'null')[];
  /** A key that is not listed may well mean something. */
  readonly otherKeys?: 'open';
  /** Outside these folders, a file without a header may be any other program's. */
  readonly headedIn?: RegExp;
  /** The only keys for which `invalid-header-value` holds. By default it holds for all. */
  readonly validates?: readonly string[];
  readonly constraints?: Readonly<Record<string, Constraint>>;
  readonly foreign?: Readonly<Record<string, ForeignKey>>;
  readonly ineffective?: Readonly<Record<string, IneffectiveKey>>;
  /** The short names that `model` takes besides a full id. */
  readonly modelAliases?: readonly string[];
  /** The names for which `refused-name` holds. `why` follows the name. */
  readonly refusedNames?: { readonly pattern: RegExp; readonly why: string };
  /** The folder names the skill, and `name` is only a label. */
  readonly isNamedByFolder?: true;
  /** How many characters of a skill's description, and of the key that follows it, the model is shown. */
  readonly listing?: { readonly characters: number; readonly followedBy: string };
  readonly activation?: Activation;
  /** Whether a header has another form, whose keys are not known. */
  isOpaque?(block: string, data: Node | undefined): boolean;
}

export function foreignKeys(names: string, key: ForeignKey): Record<string, ForeignKey> {
  return Object.fromEntries(names.split(' ').map((name) => [name, key]));
}

export const POSITIVE_INTEGER: Constraint = {
  expected: 'a whole number above 0',
  accepts: (node) => 'value' in node && /^[1-9]\d*$/.test(String(node.value)),
};
