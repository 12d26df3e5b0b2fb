import type { ReferenceContext, Severity } from '@agentlint/engine';
import type { FrontmatterDialect } from '@agentlint/syntax';
import { usesTool } from '../in-use';
import type { ToolId } from '../tool';
import { ANY, BOOLEAN, each, mapOf, STRING, STRING_OR_STRINGS } from '../shape';
import { AGENT_SKILLS_SPECIFICATION } from '../sources';
import { CLAUDE_SKILL } from './claude';
import type { Component } from './component';

export const SKILL_LIMITS = { name: 64, description: 1024, claudeListing: 1536 };

export type SkillFault =
  | 'no-name'
  | 'no-description'
  | 'name-characters'
  | 'name-style'
  | 'name-length'
  | 'name-mismatch'
  | 'long-description';

interface SkillTool {
  /** How it reads the frontmatter, where its parser is known. */
  readonly dialect?: FrontmatterDialect;
  /** `skips` is confirmed; `objects` is only documented or reported. Any other fault the tool tolerates. */
  readonly faults: Partial<Record<SkillFault, 'skips' | 'objects'>>;
}

export const SKILL_TOOLS = {
  claude: { dialect: 'claude', faults: {} },
  codex: { dialect: 'codex', faults: { 'no-description': 'skips', 'name-length': 'skips' } },
  gemini: { dialect: 'gemini', faults: { 'no-name': 'skips', 'no-description': 'skips' } },
  opencode: { dialect: 'opencode', faults: { 'no-name': 'skips' } },
  pi: { dialect: 'strict', faults: { 'no-description': 'skips' } },
  cursor: { faults: { 'no-name': 'objects', 'no-description': 'skips', 'name-mismatch': 'objects' } },
  copilot: {
    faults: {
      'no-name': 'objects',
      'no-description': 'objects',
      'name-characters': 'skips',
      'name-style': 'objects',
      'name-length': 'objects',
      'name-mismatch': 'objects',
      'long-description': 'objects',
    },
  },
} satisfies Partial<Record<ToolId, SkillTool>> as Readonly<Partial<Record<ToolId, SkillTool>>>;

/** The tools that read `.agents/skills`, which belongs to none of them. */
export const SHARED_SKILL_READERS: readonly ToolId[] = ['codex', 'gemini', 'opencode', 'pi', 'cursor', 'copilot'];

/** The tools that also read another tool's folder. */
const GUESTS: Readonly<Record<string, readonly ToolId[]>> = {
  'claude-skill': ['opencode', 'cursor', 'copilot'],
  'codex-skill': ['cursor'],
};

export interface Objection {
  readonly tool: ToolId;
  readonly skips: boolean;
  /** A guest in another tool's folder counts one step less. */
  readonly severity: Severity;
}

/** The tool in use that minds a skill's fault the most. `except` is known to let this skill pass. */
export function objectionTo(fault: SkillFault, context: ReferenceContext, except?: ToolId): Objection | undefined {
  const { file, workspace, config } = context;
  const inUse = (tool: ToolId): boolean =>
    tool === file.platform || usesTool(tool, file.root, workspace, config.platforms);
  const find = (tools: readonly ToolId[], reaction: string): ToolId | undefined =>
    tools.find((tool) => tool !== except && SKILL_TOOLS[tool]?.faults[fault] === reaction && inUse(tool));

  const owners = file.platform ? [file.platform as ToolId] : SHARED_SKILL_READERS;
  const guests = GUESTS[file.kind] ?? [];
  const steps = [
    [owners, 'skips', 'error'],
    [owners, 'objects', 'warning'],
    [guests, 'skips', 'warning'],
    [guests, 'objects', 'info'],
  ] as const;
  for (const [tools, reaction, severity] of steps) {
    const tool = find(tools, reaction);
    if (tool) return { tool, skips: reaction === 'skips', severity };
  }
  return undefined;
}

/** Skills travel between tools, so no tool's key is unknown in another's folder. */
export const PORTABLE_SKILL: Component = {
  noun: 'skill',
  source: AGENT_SKILLS_SPECIFICATION,
  unread: 'skips the skill',
  parserKnown: true,
  expects: ['name', 'description'],
  keys: {
    ...Object.fromEntries(Object.keys(CLAUDE_SKILL.keys).map((key) => [key, ANY])),
    ...each('icon color globs alwaysApply', ANY),
    ...each('name description', STRING),
    ...each('allowed-tools paths', STRING_OR_STRINGS),
    'disable-model-invocation': BOOLEAN,
    metadata: mapOf(ANY),
  },
  constraints: {
    compatibility: {
      expected: 'a text of 1 to 500 characters',
      tolerated: { severity: 'info', effect: 'the skill breaks the Agent Skills format' },
      accepts: (node) => node.type === 'string' && node.value.length > 0 && node.value.length <= 500,
    },
  },
};

export const DOCUMENTED_SKILL: Component = { ...PORTABLE_SKILL, unread: 'may skip the skill', parserKnown: false };

export const OPENCODE_SKILL: Component = { ...PORTABLE_SKILL, validates: ['name'] };

export const PI_SKILL: Component = {
  ...PORTABLE_SKILL,
  ineffective: {
    'allowed-tools': {
      why: 'Pi does not read it',
      help: 'Keep it only for other tools that share the skill.',
      severity: 'info',
    },
  },
};
