import type { Facet, ToolId } from '@agentlint/harness';
import type { ListingCut } from '@agentlint/harness/context/skill-listing';
import type { Context } from '@agentlint/harness/context/types';
import type { Hook, Listed, Located, ModePermission, RulePermission } from '@agentlint/harness/model/types';
import type { Failure, Finding } from '@agentlint/engine';

export type Place = Pick<Located, 'file' | 'line' | 'folder'>;

export type ReportedPermission = Place &
  (
    | Pick<ModePermission, 'type' | 'setting' | 'text' | 'lifts'>
    | Pick<RulePermission, 'type' | 'decision' | 'action' | 'tool' | 'pattern' | 'isConditional' | 'text' | 'lifts'>
  );

/** What a tool has besides its instructions. */
export interface ReportedItems {
  readonly skills: readonly (Place & Pick<Listed, 'name' | 'description'>)[];
  readonly agents: ReportedItems['skills'];
  readonly hooks: readonly (Place & Pick<Hook, 'event' | 'matcher' | 'type' | 'command'>)[];
  readonly servers: readonly (Place & { readonly name: string; readonly command?: string; readonly url?: string })[];
  readonly permissions: readonly ReportedPermission[];
}

export interface ReportedContext extends Context, ReportedItems {
  /** The tool's name. */
  readonly name: string;
  /** By the config's `platforms`, else by whether the tool has files of its own. */
  readonly inUse: boolean;
  /** The team's, in estimated tokens. */
  readonly budget?: number;
  /** The budget that does not hold only because the tool is not in use. */
  readonly budgetIfUsed?: number;
  /** Only where the budget holds until a person approves what the tool asks about. The lint rule counts this. */
  readonly tokensIfApproved?: number;
  /** The lists that may lack something, since they are not modelled in full. */
  readonly unknown: readonly Facet[];
  /** What the names and descriptions of skills and agents add to every prompt. */
  readonly listingBytes: number;
  readonly listingCut?: ListingCut;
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
  readonly findings: readonly PlacedFinding[];
  readonly failures?: readonly Failure[];
}

export interface PlacedFinding extends Finding {
  /** Of the nearest package around the file. */
  readonly directory: string;
  /** The tools that it is about. None where it is about another tool, a pack or a file that nothing loads. */
  readonly platforms: readonly ToolId[];
}

export interface PackageContexts {
  /** '' for the root. */
  readonly directory: string;
  readonly tags: readonly string[];
  /** The same tools in the same order for every package. */
  readonly contexts: readonly ReportedContext[];
}
