import type { ToolFile } from '@agentlint/harness';
import type { Component } from '@agentlint/harness/markdown/component';
import { COPILOT_AGENT, COPILOT_PROMPT, COPILOT_RULE } from './components';
import { unknownTools } from './tool-names';

export type LooseKind = 'loose-copilot-agent' | 'loose-copilot-rule' | 'loose-copilot-prompt';

/** Other programs use these endings too, with other keys or with no header. */
const anywhere = (component: Component, headedIn: RegExp): Component => ({ ...component, otherKeys: 'open', headedIn });

const LOOSE = { precedence: 'loose', syntax: 'markdown', frontmatter: 'claude' } as const;

/** Collections outside `.github`, known by their endings. */
export const LOOSE_FILES: readonly ToolFile<LooseKind>[] = [
  {
    ...LOOSE,
    id: 'loose-copilot-agent',
    role: 'agent',
    patterns: ['*.agent.md'],
    component: anywhere(COPILOT_AGENT, /(?:^|\/)agents(?:\/|$)/),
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
