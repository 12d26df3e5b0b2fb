import { fact, kindsWhere, type Faults } from '@agentlint/harness';
import { eventsOf, GROUP, handlersOf, type HookDialect } from '@agentlint/harness/hooks/dialects';
import { ANY, BOOLEAN, each, mapOf, NUMBER, oneOf, STRING, STRINGS, words } from '@agentlint/harness/shape';
import { doubtAbout } from './matcher-names';
import { claudeDocs } from './sources';
import { NAMES_IN_MATCHERS } from './tool-names';

// Sources: Claude Code's hooks page and the types of its SDK 0.3.358.

const WITHOUT_MODEL = words('command http mcp_tool');
const AT_STARTUP = words('command mcp_tool');
const onFailure = oneOf('continue block');

export const CLAUDE_HOOKS: HookDialect = {
  events: eventsOf(
    ['PreToolUse PostToolUse PostToolUseFailure PermissionRequest PermissionDenied', { matches: 'tool' }],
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
    ['UserPromptSubmit PostToolBatch Stop TeammateIdle TaskCreated TaskCompleted', { matches: 'nothing' }],
    ['WorktreeCreate WorktreeRemove MessageDisplay CwdChanged', { matches: 'nothing', types: WITHOUT_MODEL }],
    ['Interrupt PreModelSwitch PostModelSwitch PreSkillShellCommand'],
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
  matchers: {
    comparesWholeNames: true,
    toolNames: NAMES_IN_MATCHERS,
    inputHelp: `Match the tool's name here, and give the handler a rule, such as "if": "Bash(git push *)".`,
    doubtAbout,
  },
};

/** Events whose matcher no source describes, so that `if` may work on them too. */
export const UNDESCRIBED_CLAUDE_EVENTS = words('Interrupt PreModelSwitch PostModelSwitch PreSkillShellCommand');

export const CLAUDE_HOOK_KINDS = kindsWhere(({ tool, hooks }) => tool?.id === 'claude' && hooks !== undefined);

export const HOOK_FAULTS: Faults = { 'invalid-hook': fact({ cost: 'entry-dropped' }, claudeDocs('hooks')) };
export const SETTINGS_HOOK_FAULTS: Faults = { 'invalid-hook': fact({ cost: 'file-dropped' }, claudeDocs('hooks')) };
