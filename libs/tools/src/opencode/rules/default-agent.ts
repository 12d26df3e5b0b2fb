import type { Reference } from '@agentlint/engine';
import { defineRule } from '@agentlint/harness';
import { parsedConfig } from '@agentlint/harness/settings/parsed';
import { nearestName, quote, rangeOf, stringAt, valueAt, type Node } from '@agentlint/syntax';
import { agentsIn, findAgent, PRIMARY, SUBAGENTS } from '../agents';
import { opencodePackage } from '../sources';

interface Fault {
  readonly is: string;
  readonly nearest?: string;
}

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

  const found = findAgent(name, file.root, workspace);
  if (found.written) return unusable(name, found.written.data);
  if (found.mayExist) return undefined;
  return (
    unusable(name, undefined) ?? { is: 'is not an agent of this project', nearest: nearestName(name, found.known) }
  );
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
