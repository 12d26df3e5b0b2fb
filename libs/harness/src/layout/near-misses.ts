import type { ReferenceContext, Severity } from '@agentlint/engine';
import type { KindId, Tool } from '../tool';

export type Slip = 'name' | 'extension' | 'place' | 'depth';

/** `skills/ship.md`, and `skill/ship/SKILL.md`. */
export type SkillSlip = 'single-file' | 'singular-folder';

/** Whether a file at such a path is nonetheless what its author meant. */
export type Excuse = (context: ReferenceContext, intended: string | undefined) => boolean;

/** A path that is almost one which a tool reads. Where several match a file, the first speaks. */
export interface NearMiss {
  readonly kind: KindId;
  readonly slip: Slip;
  /** From the file's root, or for a kind known by name from the folder above. For a `near-miss` kind these become the kind's own patterns. */
  readonly patterns: readonly string[];
  /** Turns the file's path into the one that is read: a regular expression and its replacement. */
  readonly move?: readonly [RegExp, string];
  /** What to do, where a move alone is not enough. */
  readonly help?: string;
  /** An error only where the author's intent is beyond doubt and the tool's behaviour confirmed. */
  readonly severity?: Severity;
  /** Stands for the tool's name, where only one of its clients misses the file. */
  readonly client?: string;
  readonly unless?: readonly Excuse[];
}

export interface ToolNearMiss extends NearMiss {
  /** Absent where several tools are concerned. */
  readonly tool?: Tool;
}

export const fileName = (name: string): NearMiss['move'] => [/[^/]+$/, name];
export const extension = (to: string): NearMiss['move'] => [/\.[^./]+$/, to];
export const outOfFolder = (name: string): NearMiss['move'] => [/[^/]+\/[^/]+$/, name];
export const intoPlural = (tool: string): NearMiss['move'] => [new RegExp(`(\\.${tool}/[^/]+)/`), '$1s/'];
export const OUT_OF_GROUP: NearMiss['move'] = [/((?:^|\/)skills\/).+\/([^/]+\/SKILL\.md)$/, '$1$2'];
