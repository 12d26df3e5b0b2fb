import type { ToolId } from '../tool';
import { ANY, BOOLEAN, each, mapOf, NUMBER, oneOf, STRING, STRINGS, words, type MapShape } from '../shape';

// Sources: Claude Code's hooks page and the types of its SDK 0.3.358; SchemaStore's codex-hooks.json;
// Cursor's hooks page and @cursor/sdk 1.5.3; docs/hooks/reference.md of @google/gemini-cli 0.72.0.

export interface EventFacts {
  /** What a matcher is compared with. Absent where the list is open or not known. */
  readonly matches?: 'tool' | 'nothing' | readonly string[];
  /** The handler types that run on it. Absent where all do, or where that is not known. */
  readonly types?: readonly string[];
}

export interface HookDialect {
  readonly platform: ToolId;
  readonly events: ReadonlyMap<string, EventFacts>;
  /** Keys beside the events that are no events. */
  readonly otherKeys: readonly string[];
  /** Absent where handlers stand directly in the event's list. */
  readonly group?: MapShape;
  /** By `type`. */
  readonly handlers: ReadonlyMap<string, MapShape>;
  readonly defaultType?: string;
  readonly timeoutUnit: 'seconds' | 'milliseconds';
  /** Variables that hold the project's folder. */
  readonly projectVariables: readonly string[];
}

function events(...rows: readonly (readonly [string, EventFacts?])[]): Map<string, EventFacts> {
  return new Map(rows.flatMap(([names, facts = {}]) => words(names).map((name) => [name, facts] as const)));
}

function handlers(common: MapShape['keys'], types: Readonly<Record<string, MapShape>>): Map<string, MapShape> {
  return new Map(Object.entries(types).map(([type, own]) => [type, { ...own, keys: { ...own.keys, ...common } }]));
}

const WITHOUT_MODEL = words('command http mcp_tool');
const AT_STARTUP = words('command mcp_tool');
const onFailure = oneOf('continue block');
const GROUP: MapShape = { keys: { matcher: STRING, hooks: { list: ANY } }, required: ['hooks'] };

export const CLAUDE_HOOKS: HookDialect = {
  platform: 'claude',
  events: events(
    ['PreToolUse PostToolUse PostToolUseFailure PermissionRequest PermissionDenied', { matches: 'tool' }],
    ['SessionStart', { matches: words('startup resume clear compact fork'), types: AT_STARTUP }],
    ['SessionEnd', { matches: words('clear resume logout prompt_input_exit other'), types: WITHOUT_MODEL }],
    ['Setup', { matches: words('init maintenance'), types: AT_STARTUP }],
    ['PreCompact PostCompact', { matches: words('manual auto'), types: WITHOUT_MODEL }],
    ['SubagentStop UserPromptExpansion'],
    ['SubagentStart Notification StopFailure FileChanged Elicitation ElicitationResult', { types: WITHOUT_MODEL }],
    [
      'ConfigChange',
      { matches: words('user_settings project_settings local_settings policy_settings skills'), types: WITHOUT_MODEL },
    ],
    [
      'InstructionsLoaded',
      { matches: words('session_start nested_traversal path_glob_match include compact'), types: WITHOUT_MODEL },
    ],
    ['DirectoryAdded', { matches: words('slash_command register_repo_root'), types: WITHOUT_MODEL }],
    ['UserPromptSubmit PostToolBatch Stop TeammateIdle TaskCreated TaskCompleted', { matches: 'nothing' }],
    ['WorktreeCreate WorktreeRemove MessageDisplay CwdChanged', { matches: 'nothing', types: WITHOUT_MODEL }],
    ['Interrupt PreModelSwitch PostModelSwitch PreSkillShellCommand'],
  ),
  otherKeys: [],
  group: GROUP,
  handlers: handlers(
    { type: ANY, timeout: NUMBER, if: STRING, statusMessage: STRING, once: BOOLEAN },
    {
      command: {
        required: ['command'],
        keys: {
          command: STRING,
          args: STRINGS,
          shell: oneOf('bash powershell'),
          ...each('async asyncRewake', BOOLEAN),
          // Undocumented, and used by Anthropic's own plugins.
          ...each('rewakeMessage rewakeSummary', ANY),
          onFailure,
        },
      },
      http: { required: ['url'], keys: { url: STRING, headers: mapOf(STRING), allowedEnvVars: STRINGS, onFailure } },
      mcp_tool: { required: ['server', 'tool'], keys: { server: STRING, tool: STRING, input: mapOf(ANY), onFailure } },
      prompt: { required: ['prompt'], keys: { prompt: STRING, model: STRING, continueOnBlock: BOOLEAN } },
      agent: { required: ['prompt'], keys: { prompt: STRING, model: STRING } },
    },
  ),
  timeoutUnit: 'seconds',
  projectVariables: ['CLAUDE_PROJECT_DIR'],
};

/** Events whose matcher no source describes, so that `if` may work on them too. */
export const UNDESCRIBED_CLAUDE_EVENTS = words('Interrupt PreModelSwitch PostModelSwitch PreSkillShellCommand');

const COMMAND_ONLY = ['command'];

export const CODEX_HOOKS: HookDialect = {
  platform: 'codex',
  events: events(
    ['PreToolUse PostToolUse PermissionRequest', { matches: 'tool', types: COMMAND_ONLY }],
    [
      `SessionStart SessionEnd PreCompact PostCompact UserPromptSubmit SubagentStart SubagentStop Stop Interrupt
       PreModelRequest`,
      { types: COMMAND_ONLY },
    ],
  ),
  otherKeys: words('state managed_dir windows_managed_dir'),
  group: { ...GROUP, keys: { ...GROUP.keys, matcher: { string: true, null: true } } },
  handlers: handlers(
    { type: ANY },
    {
      command: {
        required: ['command'],
        keys: {
          ...each('command commandWindows command_windows statusMessage', STRING),
          timeout: NUMBER,
          async: BOOLEAN,
        },
      },
      prompt: { others: ANY },
      agent: { others: ANY },
    },
  ),
  timeoutUnit: 'seconds',
  projectVariables: [],
};

export const CURSOR_HOOKS: HookDialect = {
  platform: 'cursor',
  events: events(
    ['preToolUse postToolUse postToolUseFailure', { matches: 'tool' }],
    [
      `sessionStart sessionEnd subagentStart subagentStop beforeShellExecution afterShellExecution beforeMCPExecution
       afterMCPExecution beforeReadFile afterFileEdit beforeSubmitPrompt preCompact stop afterAgentResponse
       afterAgentThought beforeTabFileRead afterTabFileEdit workspaceOpen`,
    ],
  ),
  otherKeys: [],
  handlers: handlers(
    { type: ANY, matcher: STRING, timeout: NUMBER, loop_limit: { number: true, null: true }, failClosed: BOOLEAN },
    {
      command: { required: ['command'], keys: { command: STRING } },
      prompt: { required: ['prompt'], keys: { prompt: STRING, model: STRING } },
    },
  ),
  defaultType: 'command',
  timeoutUnit: 'seconds',
  projectVariables: ['CURSOR_PROJECT_DIR', 'CLAUDE_PROJECT_DIR'],
};

export const GEMINI_HOOKS: HookDialect = {
  platform: 'gemini',
  events: events(
    ['BeforeTool AfterTool', { matches: 'tool' }],
    [
      'BeforeAgent AfterAgent BeforeModel AfterModel BeforeToolSelection SessionStart SessionEnd Notification PreCompress',
    ],
  ),
  otherKeys: words('enabled disabled notifications'),
  group: { ...GROUP, keys: { ...GROUP.keys, sequential: BOOLEAN } },
  handlers: handlers(
    { type: ANY, name: STRING, description: STRING, timeout: NUMBER, env: mapOf(STRING) },
    { command: { required: ['command'], keys: { command: STRING } } },
  ),
  timeoutUnit: 'milliseconds',
  projectVariables: ['GEMINI_PROJECT_DIR', 'CLAUDE_PROJECT_DIR'],
};

/** Each row is one event, under the names that the tools give it. */
export const EVENT_COUNTERPARTS = [
  'PreToolUse preToolUse BeforeTool',
  'PostToolUse postToolUse AfterTool',
  'UserPromptSubmit beforeSubmitPrompt BeforeAgent',
  'Stop stop AfterAgent',
  'PreCompact preCompact PreCompress',
].map(words);

/** Each row is one field, under the names that people and other tools give it. */
export const FIELD_COUNTERPARTS = [
  'command cmd run script bash exec',
  'matcher matchers match pattern tool tools',
  'hooks handlers',
  'timeout timeoutSec timeoutMs',
  'if condition when',
].map(words);
