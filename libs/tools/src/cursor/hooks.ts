import { fact, type Faults } from '@agentlint/harness';
import { eventsOf, handlersOf, type HookDialect } from '@agentlint/harness/hooks/dialects';
import { ANY, BOOLEAN, NUMBER, STRING } from '@agentlint/harness/shape';
import { NAMES_IN_MATCHERS } from '../claude/tool-names';
import { cursorDocs } from './sources';

// Sources: Cursor's hooks page and @cursor/sdk 1.5.3.

export const CURSOR_HOOKS: HookDialect = {
  events: eventsOf(
    ['preToolUse', { matches: 'tool', blockedBy: 'status-2' }],
    ['postToolUse postToolUseFailure', { matches: 'tool' }],
    ['beforeShellExecution', { announces: 'run', blockedBy: 'status-2' }],
    ['beforeMCPExecution', { announces: 'call', blockedBy: 'status-2' }],
    ['beforeReadFile', { announces: 'read', blockedBy: 'status-2' }],
    ['afterShellExecution', { announces: 'run' }],
    ['afterMCPExecution', { announces: 'call' }],
    ['afterFileEdit', { announces: 'write' }],
    [
      `sessionStart sessionEnd subagentStart subagentStop beforeSubmitPrompt preCompact stop afterAgentResponse
       afterAgentThought beforeTabFileRead afterTabFileEdit workspaceOpen`,
    ],
  ),
  handlers: handlersOf(
    { type: ANY, matcher: STRING, timeout: NUMBER, loop_limit: { number: true, null: true }, failClosed: BOOLEAN },
    {
      command: { required: ['command'], keys: { command: STRING } },
      prompt: { required: ['prompt'], keys: { prompt: STRING, model: STRING } },
    },
  ),
  defaultType: 'command',
  timeoutUnit: 'seconds',
  projectVariables: ['CURSOR_PROJECT_DIR', 'CLAUDE_PROJECT_DIR'],
  commonEvents: {
    beforeTool: 'preToolUse',
    afterTool: 'postToolUse',
    prompt: 'beforeSubmitPrompt',
    stop: 'stop',
    beforeCompacting: 'preCompact',
  },
  numbers: { timeout: 'positive', loop_limit: 'positive-whole' },
  matchers: {
    serverToolPrefix: 'MCP:',
    foreignTools: { Bash: 'Shell', bash: 'Shell', shell: 'Shell' },
    toolNames: NAMES_IN_MATCHERS,
  },
  variables: {},
  ownFile: {},
};

export const HOOK_FAULTS: Faults = {
  'invalid-hook': fact({ cost: 'file-dropped' }, cursorDocs('hooks')),
  'unknown-hook-event': fact({ cost: 'file-dropped' }, cursorDocs('hooks')),
  'invalid-matcher': fact({ cost: 'file-dropped' }, cursorDocs('hooks')),
};
