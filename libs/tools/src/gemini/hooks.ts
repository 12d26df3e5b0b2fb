import { certainName } from '@agentlint/engine';
import { fact, type Faults } from '@agentlint/harness';
import { eventsOf, GROUP, handlersOf, USUAL_CALL_FIELDS, type HookDialect } from '@agentlint/harness/hooks/dialects';
import type { Doubt, MatcherDialect } from '@agentlint/harness/hooks/matchers';
import { ANY, mapOf, NUMBER, STRING, words } from '@agentlint/harness/shape';
import { quote } from '@agentlint/syntax';
import { CLAUDE_TOOL_NAMES } from '../claude/tool-names';
import { geminiPackage } from './sources';
import { GEMINI_TOOL_FOR_CLAUDE, GEMINI_TOOLS } from './tool-names';

const SOURCE = geminiPackage('docs/hooks/reference.md');
const ONE_WORD: MatcherDialect = { literal: true, trims: true };

export const GEMINI_HOOKS: HookDialect = {
  events: eventsOf(
    ['BeforeTool', { matches: 'tool', blockedBy: 'status-2', failsClosed: true }],
    ['AfterTool', { matches: 'tool' }],
    ['BeforeAgent AfterAgent', { matches: 'nothing', blockedBy: 'status-2', failsClosed: true }],
    ['BeforeModel AfterModel BeforeToolSelection Notification', { matches: 'nothing' }],
    ['SessionStart', { matches: words('startup resume clear'), matchers: ONE_WORD }],
    ['SessionEnd', { matches: words('exit clear logout prompt_input_exit other'), matchers: ONE_WORD }],
    ['PreCompress', { matches: words('manual auto'), matchers: ONE_WORD }],
  ),
  otherKeys: words('enabled disabled notifications'),
  group: { ...GROUP, keys: { ...GROUP.keys, matcher: { string: true, null: true }, sequential: ANY } },
  handlers: handlersOf(
    { type: ANY, name: STRING, description: STRING, timeout: NUMBER, env: mapOf(STRING) },
    { command: { required: ['command'], keys: { command: STRING } } },
  ),
  timeoutUnit: 'milliseconds',
  projectVariables: ['GEMINI_PROJECT_DIR', 'CLAUDE_PROJECT_DIR'],
  commonEvents: {
    beforeTool: 'BeforeTool',
    afterTool: 'AfterTool',
    prompt: 'BeforeAgent',
    stop: 'AfterAgent',
    beforeCompacting: 'PreCompress',
  },
  quotesVariables: true,
  callFields: USUAL_CALL_FIELDS,
  variables: {},
  replaces: fact(/^\$(?:[A-Z]|\{extensionPath\})/, SOURCE),
  matchers: { trims: true, toolNames: [...CLAUDE_TOOL_NAMES, ...GEMINI_TOOLS], doubtAbout },
};

export const HOOK_FAULTS: Faults = {
  'invalid-hook': fact({ cost: 'entry-dropped' }, SOURCE),
  'mistyped-hook-field': fact({ cost: 'value-ignored', does: 'warns of it at each start' }, SOURCE),
};

function doubtAbout(name: string): Doubt | undefined {
  if (GEMINI_TOOLS.some((tool) => tool.includes(name))) return undefined;
  const misspelt = certainName(name, GEMINI_TOOLS);
  const meant = misspelt ?? GEMINI_TOOL_FOR_CLAUDE.get(name);
  if (meant === undefined) return undefined;
  const reason = `${quote(name)} is not a tool of Gemini CLI`;
  return { fact: reason, help: `Did you mean ${quote(meant)}?`, meant, certain: misspelt !== undefined };
}
