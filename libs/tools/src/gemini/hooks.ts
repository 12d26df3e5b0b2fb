import { certainName } from '@agentlint/engine';
import { fact, type Faults } from '@agentlint/harness';
import { eventsOf, GROUP, handlersOf, type HookDialect } from '@agentlint/harness/hooks/dialects';
import type { Doubt } from '@agentlint/harness/hooks/matchers';
import { ANY, BOOLEAN, mapOf, NUMBER, STRING, words } from '@agentlint/harness/shape';
import { quote } from '@agentlint/syntax';
import { CLAUDE_TOOL_NAMES } from '../claude/tool-names';
import { geminiPackage } from './sources';
import { GEMINI_TOOL_FOR_CLAUDE, GEMINI_TOOLS } from './tool-names';

const SOURCE = geminiPackage('docs/hooks/reference.md');

export const GEMINI_HOOKS: HookDialect = {
  events: eventsOf(
    ['BeforeTool AfterTool', { matches: 'tool' }],
    [
      'BeforeAgent AfterAgent BeforeModel AfterModel BeforeToolSelection SessionStart SessionEnd Notification PreCompress',
    ],
  ),
  otherKeys: words('enabled disabled notifications'),
  group: { ...GROUP, keys: { ...GROUP.keys, sequential: BOOLEAN } },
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
  matchers: { toolNames: [...CLAUDE_TOOL_NAMES, ...GEMINI_TOOLS], doubtAbout },
};

export const HOOK_FAULTS: Faults = {
  // Of a wrong type it only warns.
  'invalid-hook': fact({ cost: 'entry-dropped', unconfirmed: true, does: 'does not load the hook' }, SOURCE),
};

function doubtAbout(name: string): Doubt | undefined {
  if (GEMINI_TOOLS.some((tool) => tool.includes(name))) return undefined;
  const misspelt = certainName(name, GEMINI_TOOLS);
  const meant = misspelt ?? GEMINI_TOOL_FOR_CLAUDE.get(name);
  if (meant === undefined) return undefined;
  const reason = `${quote(name)} is not a tool of Gemini CLI`;
  return { fact: reason, help: `Did you mean ${quote(meant)}?`, meant, certain: misspelt !== undefined };
}
