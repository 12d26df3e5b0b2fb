import { ANY, each, NUMBER, oneOf, STRING, STRINGS } from '../shape';
import { geminiPackage } from '../sources';
import { foreignKeys, POSITIVE_INTEGER, type Component } from './component';

export const GEMINI_AGENT: Component = {
  noun: 'agent',
  source: geminiPackage('docs/core/subagents.md'),
  unread: 'does not load the agent',
  expects: ['name', 'description'],
  parserKnown: true,
  keys: {
    ...each('name description display_name model', STRING),
    ...each('temperature max_turns timeout_mins', NUMBER),
    kind: oneOf('local remote'),
    tools: STRINGS,
    mcp_servers: ANY,
  },
  otherKeys: 'rejected',
  validates: true,
  constraints: {
    max_turns: { ...POSITIVE_INTEGER, tolerated: { severity: 'warning', effect: 'the agent may not load' } },
  },
  foreign: foreignKeys('allowed-tools allowedTools', { meant: 'tools', effect: 'the agent does not load' }),
};
