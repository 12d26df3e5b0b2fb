import { childOf, InputError, type Overlay, type Session } from '@agentlint/engine';
import { usesTool, type Tool } from '@agentlint/harness';
import { quote } from '@agentlint/syntax';
import { TOOLBOX } from '@agentlint/tools';
import { openSession } from '../catalog';
import type { ScaffoldedFile } from '../scaffold/scaffold';

/** Where first files go. Paths start from the workspace root. */
export interface Site {
  /** Absolute. */
  readonly root: string;
  readonly folder: string;
  /** What is not on disk yet. */
  readonly unsaved: readonly ScaffoldedFile[];
  exists(path: string): boolean;
  read(path: string): string | undefined;
}

export interface FirstFiles {
  readonly files: readonly ScaffoldedFile[];
  /** Symbolic links to folders. A target starts from the link's own folder. */
  readonly links?: readonly { readonly path: string; readonly target: string }[];
  /** For the person, once all is written. */
  readonly notes: readonly string[];
}

const NAME = /^[a-z][a-z\d]*(?:-[a-z\d]+)*$/;
const LONGEST_NAME = 64;

export function checkName(name: string): void {
  if (NAME.test(name) && name.length <= LONGEST_NAME) return;
  const form = `up to ${LONGEST_NAME} lower-case letters, digits and hyphens, such as 'release-notes'`;
  throw new InputError({ message: `${quote(name)} cannot be a name. Start with a letter, and use ${form}.` });
}

export function refuseExisting(site: Site, paths: readonly string[], remedy: string): void {
  const taken = paths.find((path) => site.exists(path));
  if (taken !== undefined)
    throw new InputError({ file: taken, message: `It exists, so nothing was written. ${remedy}` });
}

/** The workspace as it would be with these files. */
export function sessionWith({ root, unsaved }: Site, files: readonly ScaffoldedFile[] = []): Session {
  const overlay: Overlay = Object.fromEntries([...unsaved, ...files].map(({ path, text }) => [path, { text }]));
  return openSession({ root, overlay, customRules: false });
}

export function toolsInUse(site: Site): Tool[] {
  const session = sessionWith(site);
  const { platforms } = session.configFor(childOf(site.folder, 'AGENTS.md'));
  return TOOLBOX.tools.filter(({ id }) => usesTool(id, site.folder, session.workspace, platforms));
}

/** A name may be taken or reserved, and a description too long. */
export async function refuseFaulty(site: Site, files: readonly ScaffoldedFile[]): Promise<void> {
  const session = sessionWith(site, files);
  const results = await session.checkHere(session.discoverByPlace({ files: files.map(({ path }) => path) }).subjects);
  const faults = results.flatMap(({ diagnostics }) => diagnostics).filter(({ severity }) => severity !== 'info');
  if (faults.length > 0)
    throw new InputError(...faults.map(({ file, message }) => ({ file, message: `Nothing was written: ${message}` })));
}
