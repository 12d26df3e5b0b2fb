import { childOf, foldersUp, nameOf, type Reference } from '@agentlint/engine';
import { defineRule, harnessOf, toolboxOf } from '@agentlint/harness';
import { parsedConfig } from '@agentlint/harness/settings/parsed';
import { entriesOf, entryOf, nearestName, quote, rangeOf, stringAt, valueAt, type Node } from '@agentlint/syntax';
import { AGENT_MAPS } from '../settings';
import { opencodePackage } from '../sources';

const PRIMARY = ['build', 'plan'];
const SUBAGENTS = ['general', 'explore'];
const CONFIGS = ['opencode.json', 'opencode.jsonc', '.opencode/opencode.json', '.opencode/opencode.jsonc'];

interface Fault {
  readonly is: string;
  readonly nearest?: string;
}

const agentsIn = (config: Node | undefined): ReturnType<typeof entriesOf> =>
  AGENT_MAPS.flatMap((key) => entriesOf(valueAt(config, key)));

function unusable(name: string, agent: Node | undefined): Fault | undefined {
  const isOn = (key: string): boolean => {
    const value = valueAt(agent, key);
    return value?.type === 'boolean' && value.value;
  };
  const mode = stringAt(agent, 'mode')?.value ?? (SUBAGENTS.includes(name) ? 'subagent' : undefined);
  if (mode === 'subagent') return { is: 'is a subagent' };
  return isOn('disable') ? { is: 'is disabled' } : isOn('hidden') ? { is: 'is hidden' } : undefined;
}

const fault: Reference<Fault | undefined> = ({ file, workspace, config }) => {
  const { data } = parsedConfig(file);
  const name = stringAt(data, 'default_agent')?.value;
  if (!name || name.includes('{') || config.shipped) return undefined;
  const own = agentsIn(data).find(({ key }) => key === name);
  if (own || PRIMARY.includes(name)) return unusable(name, own?.value);

  const { agents } = harnessOf(toolboxOf(workspace).tool('opencode'), file.root, workspace, { facets: ['agents'] });
  const written = agents.find((agent) => agent.name === nameOf(name));
  if (written) return unusable(name, workspace.open(written.file, 'opencode-agent', written.folder)?.data);
  const folders = foldersUp(file.root);
  const configs = folders
    .flatMap((folder) =>
      CONFIGS.flatMap((path) => workspace.open(childOf(folder, path), 'opencode-config', folder) ?? []),
    )
    .map((one) => parsedConfig(one).data);
  const configured = configs.flatMap(agentsIn).map(({ key }) => key);
  // A plugin can add agents.
  const mayAdd = (folder: string): boolean =>
    workspace.firstMatch(childOf(folder, '.opencode'), ['{plugin,plugins,mode,modes}/*']) !== undefined;
  if (configured.includes(name) || configs.some((one) => entryOf(one, 'plugin')) || folders.some(mayAdd))
    return undefined;
  const known = [...PRIMARY, ...configured, ...agents.map((agent) => agent.name)];
  return unusable(name, undefined) ?? { is: 'is not an agent of this project', nearest: nearestName(name, known) };
};

export default defineRule({
  id: 'opencode/default-agent',
  // A person's own config may define the agent.
  severity: 'warning',
  kinds: ['opencode-config'],
  description: "OpenCode's default_agent does not exist, or cannot be the one that a session starts with.",
  source: opencodePackage('agent loader'),
  references: { fault },
  examples: {
    wrong: { files: { 'opencode.json': { default_agent: 'planner' } } },
    right: { files: { 'opencode.json': { default_agent: 'plan' } } },
  },
  check({ file, references, report }) {
    const name = stringAt(parsedConfig(file).data, 'default_agent');
    if (!name || !references.fault) return;
    const { is, nearest } = references.fault;
    report({
      ...rangeOf(name),
      message: `${quote(name.value)} ${is}, so OpenCode cannot start a session`,
      help: nearest ? `Did you mean ${quote(nearest)}?` : "Name a primary agent, such as 'build' or 'plan'.",
    });
  },
});
