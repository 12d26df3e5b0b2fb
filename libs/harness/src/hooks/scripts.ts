import {
  resolvePath,
  type Content,
  type CrlfCause,
  type Reference,
  type SourceFile,
  type Workspace,
} from '@agentlint/engine';
import { isTemplateFolder } from '../layout/templates';
import { isPosixShell } from '../programs';
import { isWindowsProgram } from './script-text';
import { scriptUsesOf, type ScriptUse } from './script-uses';
import { hooksOf } from './view';

export type HookScript = ScriptUse &
  (
    | { readonly status: 'missing'; readonly nearest?: string }
    | { readonly status: 'folder' }
    /** The path is relative, and fits the plugin's or skill's own folder, where the hook does not run. */
    | { readonly status: 'elsewhere' }
    /** `crlf` is asked only for scripts that the system or a shell must make sense of. */
    | { readonly status: 'file'; readonly content?: Content; readonly executable?: boolean; readonly crlf?: CrlfCause }
  );

/** Made by a package manager, and often ignored only by a file inside them. */
const INSTALLED = /(?:^|\/)(?:\.?venv|vendor\/bin)\//;

const NO_SCRIPTS: readonly HookScript[] = [];

/** The scripts that a file's hooks start, as far as every clone would agree on them. */
export const hookScripts: Reference<readonly HookScript[]> = ({ file, workspace, config }) => {
  const { handlers, inPlugin } = hooksOf(file);
  if (handlers.length === 0 || (config.shipped && !inPlugin)) return NO_SCRIPTS;
  return scriptUsesOf(file).flatMap((use) => inspect(use, file, workspace) ?? []);
};

function inspect(use: ScriptUse, file: SourceFile, workspace: Workspace): HookScript | undefined {
  const { path, relative, interpreter } = use;
  if (relative !== undefined && hooksOf(file).inPlugin) {
    return workspace.isFile(path) && !use.guarded ? { ...use, status: 'elsewhere' } : undefined;
  }
  const status = workspace.status(path);
  if (status === 'file') {
    if (isWindowsProgram(path)) return undefined;
    if (interpreter !== undefined && !isPosixShell(interpreter))
      return { status, content: workspace.content(path), ...use };
    const executable = interpreter === undefined ? workspace.isExecutable(path) : undefined;
    return { status, content: workspace.content(path), executable, crlf: workspace.crlfCause(path), ...use };
  }
  if (status === 'unjudged' || use.guarded) return undefined;
  if (status === 'folder') return interpreter === undefined ? { ...use, status } : undefined;
  if (relative !== undefined && file.syntax === 'markdown') {
    const beside = resolvePath(file.folder, relative);
    if (workspace.isFile(beside)) return { ...use, path: beside, status: 'elsewhere' };
  }
  if (!hooksOf(file).inPlugin && (INSTALLED.test(path) || isTemplateFolder(file.root))) return undefined;
  // Authors take a relative path to start at the config's own folder.
  const beside = relative === undefined ? undefined : resolvePath(file.folder, relative);
  return {
    ...use,
    status,
    nearest: beside !== undefined && workspace.isFile(beside) ? beside : workspace.nearest(path),
  };
}
