import type { Range } from '@agentlint/syntax';
import type { Context } from '../context/types';
import type { KindId } from '../tool';

/** Where something is declared. The range is in `file`, and starts on `line`. */
export interface Located extends Range {
  readonly file: string;
  readonly line: number;
  /** The folder in which the tool found the file: the starting one, or one above. */
  readonly folder: string;
}

export interface Text extends Range {
  readonly value: string;
}

/** A skill or an agent. The range is its name, or the first line where its path names it. */
export interface Listed extends Located {
  readonly name: string;
  readonly description?: string;
}

/** One handler. */
export interface Hook extends Located {
  readonly event: string;
  readonly matcher?: string;
  readonly type?: string;
  readonly command?: string;
}

/** The range is its name. One with neither `argv` nor `url` only adjusts a server that is defined elsewhere. */
export interface Server extends Located {
  readonly name: string;
  /** The program and its arguments. */
  readonly argv: readonly Text[];
  readonly url?: Text;
  readonly environment: readonly (Text & { readonly name: string })[];
}

export type Decision = 'allow' | 'ask' | 'deny';

/** What a rule is about. `any` is every tool, and `other` one that does none of these. */
export type Action = 'run' | 'read' | 'write' | 'fetch' | 'call' | 'any' | 'other';

interface PermissionBase extends Range {
  /** The string in the range. */
  readonly text: string;
  /** The safeguard that it takes away whole. The last two go by way of one program, such as a shell or `sudo`. */
  readonly lifts?: 'every-prompt' | 'command-prompts' | 'sandbox' | 'prompts-by-proxy' | 'prompts-as-root';
  /** The tool skips it, in the version that the team uses. */
  readonly isIgnored?: true;
}

export interface RulePermission extends PermissionBase {
  readonly type: 'rule';
  readonly decision: Decision;
  readonly action: Action;
  /** As the agent calls it. */
  readonly tool: string;
  /** In the agent's own syntax. Absent where the rule holds for every call. */
  readonly pattern?: string;
  /** Where a pattern is a list: the choices for each of the command's first words. */
  readonly words?: readonly (readonly string[])[];
  /** Where the tool ranks rules, the highest decides. By default 0. */
  readonly priority?: number;
  /** It holds only on a further condition. */
  readonly isConditional?: true;
  /** A regular expression that the call's arguments, as JSON, must hold. */
  readonly argsPattern?: string;
  /** The only approval modes in which it holds. */
  readonly modes?: readonly string[];
  /** The only agent for which it holds. */
  readonly agent?: string;
  /** It hangs on something that no file shows. */
  readonly isOpaque?: true;
}

/** A setting that decides the calls which no rule does, or confines them. */
export interface ModePermission extends PermissionBase {
  readonly type: 'mode';
  readonly setting: string;
}

export type Permission = RulePermission | ModePermission;

/** A config file that gives the tool nothing. The range is the mistake. */
export interface Dropped extends Located {
  /** Those that it would have added to. */
  readonly facets: readonly Facet[];
  /** What the tool does, as a sentence without its full stop. */
  readonly effect: string;
  readonly stopsTool: boolean;
  /** Where it is not, the file's items are listed and its facets are `unknown`. */
  readonly isCertain: boolean;
}

/**
 * What the workspace's files give one tool that is started in one folder, in the version that the team uses. What the
 * tool drops or has switched off is not listed, plugins are left out, and secrets are masked.
 */
export interface Harness {
  /** In load order. */
  readonly instructions: Context;
  /** These three by name. Of namesakes the nearest comes first, and stands alone where it is known to replace the rest. */
  readonly skills: readonly Listed[];
  readonly agents: readonly Listed[];
  readonly servers: readonly Server[];
  /** By event, then as `permissions`. */
  readonly hooks: readonly Hook[];
  /** From the root down and as written, since some tools let the last match win. */
  readonly permissions: readonly (Permission & Located)[];
  /** The facets of which the tool may have more than is listed, so that nothing takes "not modelled" for "none". */
  readonly unknown: readonly Facet[];
  readonly dropped: readonly Dropped[];
}

export const FACETS = ['instructions', 'skills', 'agents', 'hooks', 'servers', 'permissions'] as const;
export type Facet = (typeof FACETS)[number];

/** Where a tool looks, besides the folder that it is started in. */
export interface Search {
  /** The kinds that it also takes from each folder above, up to the repository's root. */
  readonly above: readonly KindId[];
  /** Where a nearer folder's entry replaces those of its name further up. */
  readonly nearestWins?: readonly ('skills' | 'agents' | 'servers')[];
}
