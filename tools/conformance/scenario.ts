import type { ExampleTree } from '@agentlint/api';
import type { Cost } from '@agentlint/harness/fact';
import type { RunOptions, ToolName } from './observation';
import type { Watch } from './watch';

/** `none` where the tool puts up with the mistake. */
export type Loss = Cost | 'none';

interface Claim {
  readonly rule: string;
  readonly tool: ToolName;
  /** Tells apart the scenarios of one rule and tool. */
  readonly variant?: string;
}

/** The widest that is lost on the wrong tree gives the cost. That the tool starts is always watched. */
export interface Watches {
  /** The mistaken value takes effect. */
  readonly value?: Watch;
  /** The hook, server, skill or rule that holds it works. */
  readonly entry?: Watch;
  /** Something else in the same file works. */
  readonly file?: Watch;
}

export interface Observable extends Claim, RunOptions {
  /** The rule's own examples unless given. */
  readonly wrong?: ExampleTree;
  readonly right?: ExampleTree;
  readonly watch?: Watches;
  /** What the rule says that the mistake costs in the pinned version. */
  readonly cost: Loss;
  /** The older versions to run too, with the cost in each. */
  readonly versions?: Readonly<Record<string, Loss>>;
}

export interface Unobservable extends Claim {
  /** Why no run can show it. */
  readonly unobservable: string;
}

export type Scenario = Observable | Unobservable;
