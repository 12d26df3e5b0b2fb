import type { Context } from '@agentlint/harness/context/types';
import type { Failure, Finding } from '@agentlint/engine';

export interface ReportedContext extends Context {
  /** The tool's name. */
  readonly name: string;
  /** By the config's `platforms`, else by whether the tool has files of its own. */
  readonly inUse: boolean;
  /** The team's, in estimated tokens. */
  readonly budget?: number;
}

export interface ContextReport {
  readonly version: 1;
  /** Tokens are estimated from bytes by this figure. */
  readonly bytesPerToken: number;
  readonly contexts: readonly ReportedContext[];
}

/** Every package against every tool. Paths start from the workspace root. */
export interface WorkspaceContexts {
  readonly bytesPerToken: number;
  readonly packages: readonly PackageContexts[];
  /** The package to show first. */
  readonly chosen: string;
  readonly findings: readonly Finding[];
  readonly failures?: readonly Failure[];
}

export interface PackageContexts {
  /** '' for the root. */
  readonly directory: string;
  readonly tags: readonly string[];
  /** The same tools in the same order for every package. */
  readonly contexts: readonly ReportedContext[];
}
