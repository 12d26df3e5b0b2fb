import { childOf, foldersUp, nameOf, type SourceFile, type Workspace } from '@agentlint/engine';
import { harnessOf, toolboxOf } from '@agentlint/harness';
import { parsedConfig } from '@agentlint/harness/settings/parsed';
import { entriesOf, entryOf, valueAt, type Entry, type Node } from '@agentlint/syntax';
import { AGENT_MAPS } from './settings';

export const PRIMARY = ['build', 'plan'];
export const SUBAGENTS = ['general', 'explore'];
const CONFIGS = ['opencode.json', 'opencode.jsonc', '.opencode/opencode.json', '.opencode/opencode.jsonc'];

export const agentsIn = (config: Node | undefined): readonly Entry[] =>
  AGENT_MAPS.flatMap((key) => entriesOf(valueAt(config, key)));

export interface FoundAgent {
  /** Its Markdown file. */
  readonly written?: SourceFile;
  /** A file or a config has it, or a plugin may add it. */
  readonly mayExist: boolean;
  /** The names to suggest where it does not. */
  readonly known: readonly string[];
}

/** Looks for an agent that is not built in, from a folder upward. */
export function findAgent(name: string, root: string, workspace: Workspace): FoundAgent {
  const { agents } = harnessOf(toolboxOf(workspace).tool('opencode'), root, workspace, {
    facets: ['agents'],
    asWritten: true,
  });
  const written = agents.find((agent) => agent.name === nameOf(name));
  if (written)
    return { written: workspace.open(written.file, 'opencode-agent', written.folder), mayExist: true, known: [] };
  const folders = foldersUp(root);
  const configs = folders
    .flatMap((folder) =>
      CONFIGS.flatMap((path) => workspace.open(childOf(folder, path), 'opencode-config', folder) ?? []),
    )
    .map((one) => parsedConfig(one).data);
  const configured = configs.flatMap(agentsIn).map(({ key }) => key);
  const mayAdd = (folder: string): boolean =>
    workspace.firstMatch(childOf(folder, '.opencode'), ['{plugin,plugins,mode,modes}/*']) !== undefined;
  return {
    mayExist: configured.includes(name) || configs.some((one) => entryOf(one, 'plugin')) || folders.some(mayAdd),
    known: [...PRIMARY, ...configured, ...agents.map((agent) => agent.name)],
  };
}
