import { fact, type Consequence, type ToolFile } from '@agentlint/harness';
import type { Component } from '@agentlint/harness/markdown/component';
import { ANY } from '@agentlint/harness/shape';
import { COPILOT_AGENT, COPILOT_PROMPT, COPILOT_RULE } from './components';
import { unknownTools } from './tool-names';

export type LooseKind = 'loose-copilot-agent' | 'loose-copilot-rule' | 'loose-copilot-prompt';

/** Other programs use these endings too, with other keys or with no header. */
const anywhere = (component: Component, headedIn: RegExp): Component => ({ ...component, otherKeys: 'open', headedIn });

/** The CLI refuses such an agent, but it may be written for the editor alone. */
const MAY_BE_REFUSED = fact<Consequence>(
  { cost: 'entry-dropped', unconfirmed: true, does: 'CLI would not load the agent' },
  COPILOT_AGENT.source,
);

const AGENT: Component = {
  ...COPILOT_AGENT,
  onFault: { 'unreadable-header': MAY_BE_REFUSED, 'invalid-header-value': MAY_BE_REFUSED },
  // An agent for several tools may have OpenCode's key, which is no slip for `model`.
  keys: { ...COPILOT_AGENT.keys, mode: ANY },
};

const LOOSE = { precedence: 'loose', syntax: 'markdown', frontmatter: 'claude' } as const;

/** Collections outside `.github`, known by their endings. */
export const LOOSE_FILES: readonly ToolFile<LooseKind>[] = [
  {
    ...LOOSE,
    id: 'loose-copilot-agent',
    role: 'agent',
    frontmatter: 'lax-indent',
    patterns: ['*.agent.md'],
    component: anywhere(AGENT, /(?:^|\/)agents(?:\/|$)/),
    unknownTools,
  },
  {
    ...LOOSE,
    id: 'loose-copilot-rule',
    role: 'rule',
    patterns: ['*.instructions.md'],
    component: anywhere(COPILOT_RULE, /(?:^|\/)instructions(?:\/|$)/),
  },
  {
    ...LOOSE,
    id: 'loose-copilot-prompt',
    role: 'command',
    patterns: ['*.prompt.md'],
    component: anywhere(COPILOT_PROMPT, /(?:^|\/)prompts(?:\/|$)/),
    unknownTools,
  },
];
