import fs from 'node:fs';
import { dirname, isAbsolute, join, resolve, sep } from 'node:path';
import { parseCall, verdictOf, type Call, type Verdict } from '@agentlint/access';
import { childOf, InputError, leavesWorkspace, maskQuotes, type Reads, type Session } from '@agentlint/engine';
import { harnessOf, usesTool, type Harness, type Tool, type ToolId } from '@agentlint/harness';
import { didYouMean, quote } from '@agentlint/syntax';
import { TOOLBOX } from '@agentlint/tools';
import { open as openFolder } from '../context/context';
import { posixRelative } from '../targets/targets';

export interface StartOptions {
  /** By default the process's. Paths start here. */
  readonly cwd?: string;
  /** Where the tools are started. By default `cwd`. */
  readonly directory?: string;
  /** By default the tools in use there. */
  readonly platforms?: readonly ToolId[];
  /** The workspace's config file. */
  readonly config?: string;
}

export interface VerdictReport {
  readonly version: 1;
  readonly verdicts: readonly Verdict[];
}

/** What one tool has. Paths start from the workspace root. */
export interface ToolHarness extends Harness {
  readonly platform: ToolId;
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
  const { workspace } = session;
  const root = session.options.root.replaceAll(sep, '/');
  return toolsIn(folder, session, options).map((tool) => {
    const reads: Reads = [];
    const harness = workspace.noting(reads, () => harnessOf(tool, folder, workspace, { complete: true, root }));
    const masked = <T extends { reason: string }>(entry: T): T => ({ ...entry, reason: maskQuotes(entry.reason, reads, workspace) });
    const { files, shadowed } = harness.instructions;
    const instructions = { ...harness.instructions, files: files.map(masked), shadowed: shadowed.map(masked) };
    return { platform: tool.id, ...harness, instructions };
  });
}

function toolsIn(folder: string, session: Session, { platforms }: StartOptions): Tool[] {
  const configured = session.configFor(childOf(folder, 'AGENTS.md')).platforms;
  if (!platforms) return TOOLBOX.tools.filter(({ id }) => usesTool(id, folder, session.workspace, configured));
  const ids = TOOLBOX.tools.map(({ id }) => id);
  return [...new Set(platforms)].map((id) => {
    if (ids.includes(id)) return TOOLBOX.tool(id);
    throw new InputError({ message: `${quote(id)} is not a tool. ${didYouMean(id, ids) ?? `Choose from ${ids.join(', ')}.`}` });
  });
}

/** A path in the workspace starts from its root, and any other from the system's. */
function placedCall(call: Call, root: string, cwd = '.'): Call {
  const { action, subject } = call;
  if ((action !== 'read' && action !== 'write') || subject.startsWith('~/')) return call;
  const path = isAbsolute(subject) ? resolve(subject) : join(fs.realpathSync(cwd), subject);
  const [inside] = [path, throughLinkedFolders(path)].map((one) => posixRelative(root, one)).filter((one) => !leavesWorkspace(one));
  if (inside === '') throw new InputError({ message: `${quote(subject)} is the workspace itself. Name a file.` });
  return { action, subject: inside ?? path.replaceAll(sep, '/') };
}

/** The workspace may itself lie behind a link. */
function throughLinkedFolders(path: string): string {
  let existing = dirname(path);
  while (!fs.existsSync(existing) && existing !== dirname(existing)) existing = dirname(existing);
  return join(fs.realpathSync(existing), path.slice(existing.length));
}
