import fs from 'node:fs';
import { basename, dirname, join, resolve } from 'node:path';
import { leavesWorkspace } from '@agentlint/engine';
import { textAt, type EditProtocol } from '@agentlint/harness/hooks/after-edit';
import { isRecord } from '@agentlint/syntax';
import { TOOLBOX } from '@agentlint/tools';
import { DiskSpelling } from '../targets/disk-spelling';
import { findWorkspace, posixRelative } from '../targets/targets';

export interface Edit {
  readonly protocol: EditProtocol;
  /** Where the agent is. Absolute, and through no link. */
  readonly cwd: string;
  /** Only those in the agent's workspace. A worktree inside it is a root of its own. */
  readonly files: readonly { readonly root: string; readonly path: string }[];
}

/** The edit that a hook's input tells of, in whichever tool's protocol. Throws where the input is no JSON. */
export function editIn(input: string, startedIn: string): Edit | undefined {
  const event = parseEvent(input);
  if (!isRecord(event)) return undefined;
  const protocol = TOOLBOX.tools
    .flatMap(({ afterEdit }) => afterEdit?.protocols ?? [])
    .find((one) => one.editedIn(event).length > 0);
  if (!protocol) return undefined;
  const givenCwd = resolve(startedIn, ...textAt(event, 'cwd'));
  const cwd = realPathOf(givenCwd);
  const home = findWorkspace(cwd);
  const spelling = new DiskSpelling();
  const files = protocol.editedIn(event).flatMap((written) => {
    // The path as written comes first, since a link on it may be what makes the file a tool's.
    const inside = [resolve(cwd, written), realPathOf(resolve(givenCwd, written))]
      .map((absolute) => posixRelative(home, absolute))
      .find((path) => path !== '' && !leavesWorkspace(path));
    if (inside === undefined) return [];
    const absolute = spelling.of(home, inside);
    const root = findWorkspace(dirname(absolute), home);
    return { root, path: posixRelative(root, absolute) };
  });
  return { protocol, cwd, files };
}

function parseEvent(input: string): unknown {
  try {
    // `trim` also takes off the byte order mark that PowerShell puts first.
    return JSON.parse(input.trim() || 'null');
  } catch {
    // The parser's own message would quote the input.
    throw new Error("The hook's input is not JSON.");
  }
}

/** An edit may have deleted the file, and its folder with it. */
function realPathOf(path: string): string {
  if (fs.existsSync(path)) return fs.realpathSync.native(path);
  return dirname(path) === path ? path : join(realPathOf(dirname(path)), basename(path));
}
