import { childOf, type Reference, type Workspace } from '@agentlint/engine';
import { isScript, shebangFlawOf } from '@agentlint/harness/hooks/script-text';
import { scriptUsesOf } from '@agentlint/harness/hooks/script-uses';

/** What keeps a file in .claude/hooks from being started by its path. */
export interface OwnScript {
  readonly executable: boolean | undefined;
  /** A handler starts it directly, so its faults are reported there. */
  readonly startedDirectly: boolean;
}

export const ownScript: Reference<OwnScript | undefined> = ({ file, workspace }) => {
  if (!isScript(file.name, file.text)) return undefined;
  const executable = workspace.isExecutable(file.path);
  if (executable !== false && !shebangFlawOf(file)) return undefined;
  return { executable, startedDirectly: workspace.shared(directlyStarted, file.root).has(file.path) };
};

function directlyStarted(root: string, workspace: Workspace): Set<string> {
  const settings = workspace.open(childOf(root, '.claude/settings.json'), 'claude-settings', root);
  const others = ['claude-agent', 'claude-skill', 'claude-command'].flatMap((kind) =>
    workspace.filesOfKind(kind, root).map((path) => workspace.open(path, kind, root)),
  );
  const uses = [settings, ...others].flatMap((file) => (file?.text.includes('hooks') ? scriptUsesOf(file) : []));
  return new Set(uses.filter(({ interpreter }) => interpreter === undefined).map(({ path }) => path));
}
