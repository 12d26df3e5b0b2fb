import { fact, type Faults } from '@agentlint/harness';
import { eventsOf, GROUP, handlersOf, USUAL_CALL_FIELDS, type HookDialect } from '@agentlint/harness/hooks/dialects';
import { ANY, BOOLEAN, each, mapOf, STRING, words, type Shape } from '@agentlint/harness/shape';
import { doubtAboutServer } from '../claude/matcher-names';
import { NAMES_IN_MATCHERS } from '../claude/tool-names';
import { codexDocs } from './sources';

// Sources: the schema in Codex 0.177.3, and runs of it.

const SOURCE = codexDocs('hooks');
const types = words('command mcp_tool');
const TEXT: Shape = { string: true, null: true };
const COMMON = {
  ...each('timeout additionalContextLimit', { number: true, null: true }),
  statusMessage: TEXT,
  onFailure: ANY,
};

export const CODEX_HOOKS: HookDialect = {
  events: eventsOf(
    ['PreToolUse', { matches: 'tool', types, blockedBy: 'status-2' }],
    ['PostToolUse PermissionRequest', { matches: 'tool', types }],
    ['SessionStart', { matches: words('startup resume clear compact fork'), types }],
    ['PreCompact PostCompact', { matches: words('manual auto'), types }],
    ['UserPromptSubmit Stop', { matches: 'nothing', types, blockedBy: 'status-2' }],
    ['PreModelRequest', { matches: 'nothing', types }],
    ['SessionEnd SubagentStart SubagentStop Interrupt PostModelRequest', { types }],
  ),
  otherKeys: words('state managed_dir windows_managed_dir'),
  group: { ...GROUP, keys: { ...GROUP.keys, matcher: TEXT } },
  handlers: handlersOf(
    { type: ANY },
    {
      command: {
        required: ['command'],
        keys: { command: STRING, ...each('commandWindows command_windows', TEXT), async: BOOLEAN, ...COMMON },
      },
      mcp_tool: { required: ['server', 'tool'], keys: { server: STRING, tool: STRING, input: mapOf(ANY), ...COMMON } },
      prompt: { others: ANY },
      agent: { others: ANY },
    },
  ),
  timeoutUnit: 'seconds',
  numbers: { timeout: 'whole', additionalContextLimit: 'whole' },
  callFields: USUAL_CALL_FIELDS,
  followsSession: true,
  needsReason: true,
  variables: {},
  matchers: {
    nameList: fact(/^[\w|]+$/, SOURCE),
    rust: true,
    toolNames: NAMES_IN_MATCHERS,
    aliases: { apply_patch: ['Edit', 'Write'], spawn_agent: ['Agent'] },
    foreignTools: {
      ...Object.fromEntries(
        words('bash shell Shell exec_command shell_command local_shell').map((name) => [name, 'Bash']),
      ),
      ...Object.fromEntries(
        words('Read Grep Glob MultiEdit NotebookEdit WebFetch Task').map((name) => [name, undefined]),
      ),
      edit: 'Edit',
      write: 'Write',
      ApplyPatch: 'apply_patch',
    },
    doubtAbout: (name, exact) => (exact && name.startsWith('mcp__') ? doubtAboutServer(name) : undefined),
  },
};

export const CODEX_HOOKS_FILE: HookDialect = {
  ...CODEX_HOOKS,
  ownFile: { mayBeEmpty: true, shape: { keys: { description: TEXT, hooks: ANY } } },
};

const GROUP_FAULTS: Faults = { 'group-without-hooks': fact({ cost: 'entry-dropped' }, SOURCE) };
const NO_HOOKS = fact({ cost: 'file-dropped', does: 'loads none of the hooks in this file' } as const, SOURCE);

export const HOOK_FAULTS: Faults = {
  ...GROUP_FAULTS,
  'invalid-hook': NO_HOOKS,
  'byte-order-mark': NO_HOOKS,
  'duplicate-key': NO_HOOKS,
};

export const CONFIG_HOOK_FAULTS: Faults = { ...GROUP_FAULTS, 'invalid-hook': fact({ cost: 'tool-stops' }, SOURCE) };
