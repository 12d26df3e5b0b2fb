export type ToolName = 'claude' | 'codex' | 'gemini' | 'opencode' | 'copilot' | 'pi';

/** A call in the tool's own words. `{{ROOT}}` stands for the tree's absolute path. */
export interface NativeCall {
  readonly name: string;
  readonly input: Readonly<Record<string, unknown>>;
}

/** What the stand-in model asks for. Paths start at the tree's root. */
export type Call = { readonly shell: string } | { readonly read: string } | { readonly write: string } | NativeCall;

export type Verdict = 'ran' | 'denied' | 'asks' | 'hook-blocked' | 'not-offered' | 'error' | 'not-run';

export interface RunOptions {
  /** The folder of the tree in which the tool starts. */
  readonly cwd?: string;
  /** One for each turn. */
  readonly calls?: readonly Call[];
  readonly prompt?: string;
  /** More arguments for the tool. */
  readonly args?: readonly string[];
  /** The tool's own commands to run first, such as one that installs a plugin. One that fails is among the problems. */
  readonly before?: readonly (readonly string[])[];
  /** Names of programs that the tree starts as servers, each of which becomes a marker. */
  readonly programs?: readonly string[];
  /** Asks for the commands where that takes a second start. */
  readonly listCommands?: boolean;
}

/** A list is absent where the tool does not show it. */
export interface Listed {
  readonly skills?: readonly string[];
  readonly agents?: readonly string[];
  readonly commands?: readonly string[];
}

/** What one run showed. Paths start at the tree's root. */
export interface Observation extends Listed {
  /** It sent the model a turn. */
  readonly started: boolean;
  readonly exitCode: number | null;
  readonly problems: readonly string[];
  /** What each command of `before` printed. */
  readonly printed: readonly string[];
  /** The files whose text is in the first turn, in order. */
  readonly instructions: readonly string[];
  /** Those that only came with the calls. */
  readonly laterInstructions: readonly string[];
  /** The tools that the model was offered. */
  readonly tools: readonly string[];
  /** The arguments of each `mark-server` that started. Other markers put their own name first. */
  readonly servers: readonly string[];
  /** The arguments of each `mark` that ran, once for each time. */
  readonly hooks: readonly string[];
  readonly calls: readonly { readonly verdict: Verdict; readonly text: string }[];
  /** The text of every request to the model. */
  readonly sent: string;
}
