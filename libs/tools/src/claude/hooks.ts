import { byVersion, fact, kindsWhere, type Consequence, type Faults } from '@agentlint/harness';
import { eventsOf, GROUP, handlersOf, USUAL_CALL_FIELDS, type HookDialect } from '@agentlint/harness/hooks/dialects';
import { ANY, BOOLEAN, each, mapOf, NUMBER, oneOf, STRING, STRINGS, words } from '@agentlint/harness/shape';
import { doubtAbout } from './matcher-names';
import { conditionHolds } from './permissions/conditions';
import { claudeDocs } from './sources';
import { NAMES_IN_MATCHERS } from './tool-names';

// Sources: Claude Code's hooks page and the types of its SDK 0.3.358.

const SOURCE = claudeDocs('hooks');
const WITHOUT_MODEL = words('command http mcp_tool');
const AT_STARTUP = words('command mcp_tool');
const onFailure = oneOf('continue block');

export const CLAUDE_HOOKS: HookDialect = {
  events: eventsOf(
    ['PreToolUse', { matches: 'tool', guards: true, blockedBy: 'status-2' }],
    ['PermissionRequest', { matches: 'tool', guards: true }],
    ['PostToolUse PostToolUseFailure PermissionDenied', { matches: 'tool' }],
    ['UserPromptSubmit Stop', { matches: 'nothing', blockedBy: 'status-2' }],
    ['SessionStart', { matches: words('startup resume clear compact fork'), types: AT_STARTUP }],
    ['SessionEnd', { matches: words('clear resume logout prompt_input_exit other'), types: WITHOUT_MODEL }],
    ['Setup', { matches: words('init maintenance'), types: AT_STARTUP }],
    ['PreCompact PostCompact', { matches: words('manual auto'), types: WITHOUT_MODEL }],
    ['SubagentStop UserPromptExpansion'],
    ['SubagentStart Notification StopFailure', { types: WITHOUT_MODEL }],
    ['FileChanged', { matches: 'file-names', types: WITHOUT_MODEL }],
    ['Elicitation ElicitationResult', { types: WITHOUT_MODEL }],
    [
      'ConfigChange',
      { matches: words('user_settings project_settings local_settings policy_settings skills'), types: WITHOUT_MODEL },
    ],
    [
      'InstructionsLoaded',
      { matches: words('session_start nested_traversal path_glob_match include compact'), types: WITHOUT_MODEL },
    ],
    ['DirectoryAdded', { matches: words('slash_command register_repo_root'), types: WITHOUT_MODEL }],
    ['PostToolBatch TeammateIdle TaskCreated TaskCompleted', { matches: 'nothing' }],
    ['WorktreeCreate WorktreeRemove MessageDisplay CwdChanged', { matches: 'nothing', types: WITHOUT_MODEL }],
    ['Interrupt PreModelSwitch PostModelSwitch'],
    ['PreSkillShellCommand', { guards: true }],
  ),
  group: GROUP,
  handlers: handlersOf(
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
  commonEvents: {
    beforeTool: 'PreToolUse',
    afterTool: 'PostToolUse',
    prompt: 'UserPromptSubmit',
    stop: 'Stop',
    beforeCompacting: 'PreCompact',
  },
  argumentsKey: 'args',
  condition: { key: 'if', holds: conditionHolds },
  numbers: { timeout: 'positive' },
  lackedUntil: new Map(
    Object.entries({
      '2.0.77': 'Setup async',
      '2.1.30': `StopFailure PostCompact PermissionDenied TeammateIdle TaskCreated TaskCompleted Elicitation
        ElicitationResult ConfigChange WorktreeCreate WorktreeRemove InstructionsLoaded CwdChanged FileChanged
        http if asyncRewake`,
      '2.1.112': `UserPromptExpansion PostToolBatch DirectoryAdded MessageDisplay Interrupt PreModelSwitch
        PostModelSwitch PreSkillShellCommand mcp_tool args onFailure`,
    }).flatMap(([version, names]) => words(names).map((name) => [name, version] as const)),
  ),
  callFields: USUAL_CALL_FIELDS,
  followsSession: true,
  usesPlainShell: true,
  variables: { unset: ['CLAUDE_SESSION_ID'], onlyInArguments: /\$\{user_config\.\w+\}/ },
  replaces: byVersion(
    SOURCE,
    { value: /^\$\{CLAUDE_PLUGIN_(?:ROOT|DATA)\}/, until: '2.1.112' },
    { value: undefined, since: '2.1.358' },
  ),
  ignoredAnswers: [
    {
      written: /permissionDecision\W{1,8}deny/,
      unless: /hookEventName/,
      fact: "reads 'permissionDecision' only inside a 'hookSpecificOutput' that has 'hookEventName'",
      help: 'Print { "hookSpecificOutput": { "hookEventName": "PreToolUse", "permissionDecision": "deny" } }.',
    },
    {
      written: /\bdecision\\?["']?: ?\\?["']deny/,
      unless: /hookEventName|["']block\\?["']/,
      fact: "does not know the 'decision' 'deny'",
      help: "Write 'block', or exit with 2.",
    },
  ],
  matchers: {
    nameList: byVersion(SOURCE, { value: /^[\w|]+$/, until: '2.1.112' }, { value: /^[\w ,|-]+$/, since: '2.1.358' }),
    aliases: { Agent: ['Task'] },
    toolNames: NAMES_IN_MATCHERS,
    inputHelp: `Match the tool's name here, and give the handler a rule, such as "if": "Bash(git push *)".`,
    doubtAbout,
  },
};

/** Events whose matcher no source describes, so that `if` may work on them too. */
export const UNDESCRIBED_CLAUDE_EVENTS = words('Interrupt PreModelSwitch PostModelSwitch PreSkillShellCommand');

export const CLAUDE_HOOK_KINDS = kindsWhere(({ tool, hooks }) => tool?.id === 'claude' && hooks !== undefined);

const FILE_DROPPED: Consequence = { cost: 'file-dropped' };
const NO_HOOKS: Consequence = { cost: 'file-dropped', only: 'hooks', does: 'loads none of the hooks in this file' };

/** Older versions lose `before` to any broken hook. Today only a broken guard costs more than itself. */
function hookFaults(before: Consequence, guard: Consequence): Faults {
  const since = (value: Consequence): Faults['invalid-hook'] =>
    byVersion(SOURCE, { value: before, until: '2.1.112' }, { value, since: '2.1.358' });
  return { 'invalid-hook': since({ cost: 'entry-dropped' }), 'invalid-guard-hook': since(guard) };
}

export const HOOK_FAULTS: Faults = {
  'invalid-hook': fact({ cost: 'entry-dropped' }, SOURCE),
  'invalid-guard-hook': fact(NO_HOOKS, SOURCE),
};

export const AGENT_HOOK_FAULTS: Faults = {
  ...HOOK_FAULTS,
  'invalid-guard-hook': byVersion<Consequence>(
    SOURCE,
    { value: { cost: 'entry-dropped' }, until: '2.1.112' },
    { value: { cost: 'file-dropped', does: 'does not load the agent' }, since: '2.1.358' },
  ),
};

export const PLUGIN_HOOK_FAULTS: Faults = {
  ...hookFaults(NO_HOOKS, { cost: 'file-dropped', does: 'does not load the plugin' }),
  'unknown-hook-event': byVersion(
    SOURCE,
    { value: NO_HOOKS, until: '2.1.112' },
    { value: undefined, since: '2.1.358' },
  ),
};

export const SETTINGS_HOOK_FAULTS: Faults = {
  ...hookFaults(FILE_DROPPED, FILE_DROPPED),
  'unknown-hook-event': byVersion(
    SOURCE,
    { value: FILE_DROPPED, until: '2.1.30' },
    { value: undefined, since: '2.1.112' },
  ),
};
