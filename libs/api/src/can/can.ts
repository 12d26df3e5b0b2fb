import fs from 'node:fs';
import { dirname, isAbsolute, join, resolve, sep } from 'node:path';
import { parseCall, verdictOf, type Call } from '@agentlint/access';
import { childOf, InputError, leavesWorkspace, type Session } from '@agentlint/engine';
import { usesTool, type Tool } from '@agentlint/harness';
import { didYouMean, quote } from '@agentlint/syntax';
import { TOOLBOX } from '@agentlint/tools';
import { open as openFolder } from '../context/context';
import type { ToolId } from '../ids.generated';
import { harnessAt, type ToolHarness } from '../public-model';
import { posixRelative } from '../targets/targets';

export interface StartOptions {
  /** By default the process's. Paths start here. */
  readonly cwd?: string;
  /** Where the tools are started: a folder or a project's name. By default `cwd`. */
  readonly directory?: string;
  /** By default the tools in use there. */
  readonly platforms?: readonly ToolId[];
  /** The workspace's config file. */
  readonly config?: string;
}

// Spelt out, since this shape is a promise to users.
/** What one tool does with a call, as far as committed files decide. Paths start from `cwd`. */
export interface Verdict {
  readonly platform: ToolId;
  readonly verdict: 'allow' | 'ask' | 'deny' | 'default' | 'unknown';
  readonly reason: string;
  readonly rule?: { readonly file: string; readonly line: number; readonly text: string };
  readonly hooks: readonly {
    readonly event: string;
    readonly file: string;
    readonly line: number;
    readonly command?: string;
  }[];
  /** The config files that count for nothing, each with the line of its mistake. */
  readonly dropped: readonly { readonly file: string; readonly line: number; readonly effect: string }[];
}

export interface VerdictReport {
  readonly version: 1;
  readonly verdicts: readonly Verdict[];
}

/** Each tool's verdict on a call such as `run git push` or `read .env`. It runs nothing. */
export function can(call: string, options: StartOptions = {}): VerdictReport {
  const written = parseCall(call);
  const { session, folder, display } = openFolder(options);
  const placed = placedCall(written, session.options.root, options.cwd);
  const shown = <T extends { readonly file: string }>(item: T): T => ({ ...item, file: display(item.file) });
  const verdicts = toolsIn(folder, session, options).map((tool) => {
    const verdict = verdictOf(tool, placed, folder, session.workspace);
    const { rule, hooks, dropped } = verdict;
    return { ...verdict, rule: rule && shown(rule), hooks: hooks.map(shown), dropped: dropped.map(shown) };
  });
  return { version: 1, verdicts };
}

/** What each tool has when it is started in a folder, without what it drops and with secrets masked. */
export function harnessesOf(options: StartOptions = {}): ToolHarness[] {
  const { session, folder } = openFolder(options);
  return toolsIn(folder, session, options).map(({ id }) => harnessAt(`${id}\0${folder}`, session.workspace));
}

function toolsIn(folder: string, session: Session, { platforms }: StartOptions): Tool[] {
  const configured = session.configFor(childOf(folder, 'AGENTS.md')).platforms;
  if (!platforms) return TOOLBOX.tools.filter(({ id }) => usesTool(id, folder, session.workspace, configured));
  const ids = TOOLBOX.tools.map(({ id }) => id);
  return [...new Set(platforms)].map((id) => {
    if (ids.includes(id)) return TOOLBOX.tool(id);
    throw new InputError({
      message: `${quote(id)} is not a tool. ${didYouMean(id, ids) ?? `Choose from ${ids.join(', ')}.`}`,
    });
  });
}

/** A path in the workspace starts from its root, and any other from the system's. */
function placedCall(call: Call, root: string, cwd = '.'): Call {
  const { action, subject } = call;
  if ((action !== 'read' && action !== 'write') || subject.startsWith('~/')) return call;
  const path = isAbsolute(subject) ? resolve(subject) : join(fs.realpathSync(cwd), subject);
  const [inside] = [path, throughLinkedFolders(path)]
    .map((one) => posixRelative(root, one))
    .filter((one) => !leavesWorkspace(one));
  if (inside === '') throw new InputError({ message: `${quote(subject)} is the workspace itself. Name a file.` });
  return { action, subject: inside ?? path.replaceAll(sep, '/') };
}

/** The workspace may itself lie behind a link. */
function throughLinkedFolders(path: string): string {
  let existing = dirname(path);
  while (!fs.existsSync(existing) && existing !== dirname(existing)) existing = dirname(existing);
  return join(fs.realpathSync(existing), path.slice(existing.length));
}
