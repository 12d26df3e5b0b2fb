import type { Consequence, Fact } from '../fact';
import { words, type Mismatch, type MismatchOf, type Shape } from '../shape';

/** One tool's settings file. Paths are keys joined by dots. */
export interface SettingsFormat {
  /** A large one is a getter, since most runs meet few of the tools. */
  readonly shape: Shape;
  /** What the tool does with a value that does not fit the shape. */
  readonly onBadValue: Fact<Consequence>;
  /** Where that differs for a string outside a fixed list. */
  readonly onUnknownValue?: Fact<Consequence>;
  /** Where that differs for one value. Undefined in the versions in which the value is valid. */
  readonly onBadValueAt?: (mismatch: Mismatch) => Fact<Consequence | undefined> | undefined;
  /** Where a key that it does not know costs more than the key. */
  readonly onUnknownKey?: (mismatch: MismatchOf<'unknown-key'>) => Fact<Consequence | undefined> | undefined;
  /** The paths at or below which a bad value is dropped alone. */
  readonly forgiving?: readonly string[];
  /** Valid keys that do nothing in a project's file. */
  readonly ineffective?: readonly Remark[];
  readonly deprecated?: readonly Remark[];
  /** Unknown keys that stand for a known one which is spelt quite differently. */
  readonly meant?: Readonly<Record<string, string>>;
  /** Where MCP servers go, for a tool that does not read them here. It follows "Move them to". */
  readonly serversBelongIn?: string;
}

/** Something to say of a key, or of one value of it. */
export interface Remark {
  readonly paths: readonly string[];
  readonly value?: string | boolean;
  /** Follows the key's name. */
  readonly fact: string;
  readonly help: string;
  /** It does not hold in a file of this name. */
  readonly exceptIn?: string;
  /** The sources leave doubt. */
  readonly unconfirmed?: true;
}

export const remark = (paths: string, fact: string, help: string, rest?: Partial<Remark>): Remark => ({
  paths: words(paths),
  fact,
  help,
  ...rest,
});
