import type { RuleInfo } from '@agentlint/engine';

export interface FormatOptions {
  /** Errors only. */
  readonly quiet?: boolean;
  /** Text: ANSI colour. */
  readonly color?: boolean;
  /** Text: gives a line of a file, secrets masked. With it each finding gets a code frame and its help line. */
  readonly sourceLine?: (file: string, line: number) => string | undefined;
  /** Text: the terminal's width, to which code frames are cut. */
  readonly columns?: number;
  /** Text: what to type for the aggressive fixes, where `--fix-aggressive` alone will not do. */
  readonly aggressiveFix?: string;
  /** SARIF: describes the rules that have findings. */
  readonly rules?: readonly RuleInfo[];
  /** SARIF: agentlint's version. */
  readonly version?: string;
}
