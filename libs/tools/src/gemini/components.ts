import { fact } from '@agentlint/harness';
import { ANY, each, NUMBER, oneOf, STRING, STRINGS } from '@agentlint/harness/shape';
import { portableSkill, SKIPS } from '../agent-skills';
import { geminiPackage } from './sources';
import { foreignKeys, POSITIVE_INTEGER, type Component } from '@agentlint/harness/markdown/component';
import { entryOf, stringAt, type Node } from '@agentlint/syntax';

const AGENTS = geminiPackage('docs/core/subagents.md');

function isRemoteAgent(block: string, data: Node | undefined): boolean {
  if (!data) return block.trimStart().startsWith('- ');
  return (
    stringAt(data, 'kind')?.value === 'remote' ||
    ['agent_card_url', 'agent_card_json'].some((key) => entryOf(data, key))
  );
}

export const GEMINI_AGENT: Component = {
  noun: 'agent',
  source: AGENTS,
  onFault: {
    'unreadable-header': fact({ cost: 'entry-dropped' }, AGENTS),
    'unknown-header-key': fact({ cost: 'entry-dropped' }, AGENTS),
    'invalid-header-value': fact({ cost: 'entry-dropped', does: 'fails to load the agent' }, AGENTS),
    'refused-name': fact({ cost: 'entry-dropped' }, AGENTS),
    'duplicate-name': fact({ cost: 'entry-dropped', does: 'loads only one of them' }, AGENTS),
  },
  expects: ['name', 'description'],
  parserKnown: true,
  keys: {
    ...each('name description display_name model', STRING),
    ...each('temperature max_turns timeout_mins', NUMBER),
    kind: oneOf('local remote'),
    tools: STRINGS,
    mcp_servers: ANY,
  },
  refusedNames: { pattern: /[^a-z\d_-]/, why: "holds more than lowercase letters, digits, '-' and '_'" },
  isOpaque: isRemoteAgent,
  constraints: { max_turns: POSITIVE_INTEGER, timeout_mins: POSITIVE_INTEGER },
  foreign: foreignKeys('allowed-tools allowedTools', { meant: 'tools', effect: 'the agent does not load' }),
};

const SKILLS = geminiPackage('docs/cli/skills.md');

export const GEMINI_SKILL: Component = {
  ...portableSkill({ 'no-name': fact(SKIPS, SKILLS), 'no-description': fact(SKIPS, SKILLS) }),
  keepsBlank: ['string', 'null'],
};
