import { fact } from '@agentlint/harness';
import { foreignKeys, POSITIVE_INTEGER, type Component, type Constraint } from '@agentlint/harness/markdown/component';
import { BOOLEAN, each, mapOf, NUMBER, OBJECT, oneOf, STRING, words } from '@agentlint/harness/shape';
import { portableSkill, SKIPS, validating } from '../agent-skills';
import { PERMISSION } from './settings';
import { opencodePackage } from './sources';

const AGENTS = opencodePackage('AgentConfig');
const COMMANDS = opencodePackage('Config');

const MODEL: Constraint = {
  expected: "written as 'provider/model'",
  tolerated: { severity: 'warning', effect: 'OpenCode finds no such model' },
  accepts: (node) => node.type !== 'string' || /\/|^\{/.test(node.value),
};

const COLOR: Constraint = {
  expected: 'a quoted hex colour, or one of primary, secondary, accent, success, warning, error, info',
  accepts: (node) =>
    node.type !== 'string' ||
    /^(?:#[\da-fA-F]{6}|primary|secondary|accent|success|warning|error|info)$/.test(node.value),
};

export const OPENCODE_AGENT: Component = {
  noun: 'agent',
  source: AGENTS,
  onFault: {
    'unreadable-header': fact({ cost: 'fields-dropped' }, AGENTS),
    'invalid-header-value': fact({ cost: 'tool-stops' }, AGENTS),
    'duplicate-name': fact({ cost: 'entry-dropped', does: 'loads only one of them' }, AGENTS),
  },
  parserKnown: true,
  keys: {
    ...each('name description model variant color prompt', STRING),
    ...each('temperature top_p steps maxSteps', NUMBER),
    ...each('disable hidden', BOOLEAN),
    options: OBJECT,
    permission: PERMISSION,
    mode: oneOf('primary subagent all'),
    tools: mapOf(BOOLEAN),
  },
  // Further keys go to the model's provider.
  otherKeys: 'open',
  validates: words(
    'description model variant color temperature top_p steps maxSteps disable hidden options permission mode tools',
  ),
  constraints: { model: MODEL, color: COLOR, steps: POSITIVE_INTEGER, maxSteps: POSITIVE_INTEGER },
  foreign: {
    ...foreignKeys('allowed-tools allowedTools disallowedTools permissionMode', {
      effect: "only 'permission' and 'tools' limit the agent",
    }),
    permissions: { meant: 'permission', effect: 'it limits nothing' },
    maxTurns: { meant: 'steps', effect: 'the agent has no such limit' },
  },
};

export const OPENCODE_COMMAND: Component = {
  noun: 'command',
  source: COMMANDS,
  onFault: {
    'unreadable-header': fact({ cost: 'fields-dropped' }, COMMANDS),
    'invalid-header-value': fact({ cost: 'tool-stops' }, COMMANDS),
  },
  parserKnown: true,
  keys: { ...each('description agent model variant', STRING), subtask: BOOLEAN },
  otherKeys: 'open',
  constraints: { model: MODEL },
};

const SKILLS = opencodePackage('Skill');

export const OPENCODE_SKILL: Component = validating(
  portableSkill({
    'no-name': fact(SKIPS, SKILLS),
    'no-description': fact({ cost: 'value-ignored', unlisted: true, does: 'does not offer it to the model' }, SKILLS),
  }),
  each('name description', STRING),
);
