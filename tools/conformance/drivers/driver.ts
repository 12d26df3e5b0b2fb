import type { Job } from '../inside/job';
import type { Output, Start } from '../inside/process';
import type { ModelRequest } from '../inside/stand-in';
import { captures, objectsIn } from '../inside/text';
import type { Listed, NativeCall, Verdict } from '../observation';

export interface Setting extends Job {
  readonly cwd: string;
  /** The stand-in model's. */
  readonly url: string;
  readonly prompt: string;
}

export interface Launch {
  readonly args: readonly string[];
  readonly env: Readonly<Record<string, string>>;
  /** The scratch user's files. An object is written as JSON. */
  readonly home: Readonly<Record<string, string | object>>;
}

/** How one tool is pointed at the stand-in model, told to trust the tree, and read. */
export interface Driver {
  readonly npmPackage: string;
  readonly pinned: string;
  /** Installed when a scenario names them. */
  readonly older?: readonly string[];
  readonly calls: {
    shell(command: string): NativeCall;
    read(path: string): NativeCall;
    write(path: string, content: string): NativeCall;
  };
  /** How the tool tells the model that a call did not run. The first match counts. */
  readonly refusals: readonly (readonly [Verdict, RegExp])[];
  /** The verdict on a call that ended the run, of which the model never hears. */
  lastVerdict?(output: Output): Verdict | undefined;
  launch(setting: Setting): Launch;
  problems(output: Output, setting: Setting): string[];
  /** `request` is the first turn, and `sent` its text. */
  listed(seen: { readonly sent: string; readonly request?: ModelRequest; readonly output: Output }): Listed;
  /** Where listing them takes a second start. */
  commands?(start: Start, setting: Setting): Promise<string[] | undefined>;
}

export const MADE_UP_KEY = 'made-up-key';

export interface OfferedTool {
  readonly name: string;
  readonly description?: string;
  readonly parameters?: { readonly properties?: Readonly<Record<string, { readonly enum?: string[] }>> };
}

export function offeredTools(request: ModelRequest | undefined): OfferedTool[] {
  return objectsIn(request?.tools).filter((tool): tool is typeof tool & OfferedTool => typeof tool.name === 'string');
}

export const skillsInXml = (sent: string): string[] => captures(sent, /<skill>\s*<name>(.*?)<\/name>/g);
