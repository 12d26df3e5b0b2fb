import { words } from '../shape';
import {
  CLAUDE_AGENT,
  CLAUDE_COMMAND,
  CLAUDE_OUTPUT_STYLE,
  CLAUDE_RULE,
  CLAUDE_SKILL,
  PLUGIN_AGENT,
  PLUGIN_OUTPUT_STYLE,
} from './claude';
import type { Component } from './component';
import { COPILOT_AGENT, COPILOT_PROMPT, COPILOT_RULE } from './copilot';
import { CURSOR_AGENT, CURSOR_RULE } from './cursor';
import { GEMINI_AGENT } from './gemini';
import { OPENCODE_AGENT, OPENCODE_COMMAND } from './opencode';
import { CLINE_RULE, KIRO_RULE, PI_PROMPT, WINDSURF_RULE } from './others';
import { DOCUMENTED_SKILL, OPENCODE_SKILL, PI_SKILL, PORTABLE_SKILL } from './skills';

/** Every kind whose tool reads frontmatter. */
const COMPONENTS: Readonly<Record<string, Component>> = {
  'claude-rule': CLAUDE_RULE,
  'claude-agent': CLAUDE_AGENT,
  'claude-skill': CLAUDE_SKILL,
  'claude-command': CLAUDE_COMMAND,
  'claude-output-style': CLAUDE_OUTPUT_STYLE,
  'plugin-agent': PLUGIN_AGENT,
  'plugin-skill': CLAUDE_SKILL,
  'plugin-command': CLAUDE_COMMAND,
  'plugin-output-style': PLUGIN_OUTPUT_STYLE,
  'agent-skill': PORTABLE_SKILL,
  'codex-skill': PORTABLE_SKILL,
  'cursor-rule': CURSOR_RULE,
  'cursor-skill': DOCUMENTED_SKILL,
  'cursor-agent': CURSOR_AGENT,
  'gemini-agent': GEMINI_AGENT,
  'gemini-skill': PORTABLE_SKILL,
  'opencode-agent': OPENCODE_AGENT,
  'opencode-command': OPENCODE_COMMAND,
  'opencode-skill': OPENCODE_SKILL,
  'pi-prompt': PI_PROMPT,
  'pi-skill': PI_SKILL,
  'copilot-rule': COPILOT_RULE,
  'copilot-agent': COPILOT_AGENT,
  'copilot-prompt': COPILOT_PROMPT,
  'copilot-skill': DOCUMENTED_SKILL,
  'windsurf-rule': WINDSURF_RULE,
  'cline-rule': CLINE_RULE,
  'kiro-steering': KIRO_RULE,
};

export const COMPONENT_KINDS = Object.keys(COMPONENTS);
export const SKILL_KINDS = COMPONENT_KINDS.filter((kind) => componentOf(kind).noun === 'skill');

export function componentOf(kind: string): Component {
  const component = COMPONENTS[kind];
  if (!component) throw new Error(`Files of kind ${kind} have no frontmatter.`);
  return component;
}

/** Keys that authors write for people and catalogues, with no thought that a tool reads them. */
export const ANNOTATION_KEYS: ReadonlySet<string> = new Set(
  words(`name title description summary version author authors owner maintainer tags keywords category categories
  license homepage repository source url date created updated status priority metadata examples`),
);
