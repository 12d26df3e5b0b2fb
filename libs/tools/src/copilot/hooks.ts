import { fact, type Consequence, type Faults, type ToolFile } from '@agentlint/harness';
import { eventsOf, GROUP, handlersOf, USUAL_CALL_FIELDS, type HookDialect } from '@agentlint/harness/hooks/dialects';
import type { MatcherDialect } from '@agentlint/harness/hooks/matchers';
import { topLevelTable } from '@agentlint/harness/hooks/view';
import { ANY, BOOLEAN, each, mapOf, NUMBER, STRING, STRINGS, words } from '@agentlint/harness/shape';
import { page } from '@agentlint/harness/sources';
import { NAMES_IN_MATCHERS } from '../claude/tool-names';

// Sources: GitHub's hooks reference, and runs of Copilot CLI 1.0.102.

const SOURCE = page(
  'GitHub docs, Copilot hooks reference',
  'https://docs.github.com/en/copilot/reference/hooks-reference',
);

/** Its tools, each with Claude Code's names for it. */
const ALIASES = {
  bash: ['Bash'],
  powershell: ['Bash'],
  view: ['Read'],
  create: ['Write'],
  edit: ['Edit'],
  str_replace_editor: ['Edit'],
  apply_patch: ['Edit'],
  grep: ['Grep'],
  rg: ['Grep'],
  glob: ['Glob'],
  web_fetch: ['WebFetch'],
  web_search: ['WebSearch'],
  ask_user: ['AskUserQuestion'],
  update_todo: ['TodoWrite'],
  task: ['Agent', 'Task'],
};
const toolNames = [...NAMES_IN_MATCHERS, ...Object.keys(ALIASES), 'shell'];
const NO_SUCH_TOOLS = { shell: 'bash', Shell: 'bash', read: 'view', write: 'create' };

const OWN_MATCHERS: MatcherDialect = {
  wildcards: [],
  anchored: true,
  toolNames,
  foreignTools: {
    ...NO_SUCH_TOOLS,
    ...Object.fromEntries(
      Object.entries(ALIASES)
        .toReversed()
        .flatMap(([own, aliases]) => aliases.map((alias) => [alias, own])),
    ),
  },
};

/** An event that is spelt as in Claude Code has that tool's names too. */
const COMPATIBLE_MATCHERS: MatcherDialect = {
  wildcards: ['*', '**'],
  nameList: fact(/^[\w|]+$/, SOURCE),
  anchored: true,
  toolNames,
  aliases: ALIASES,
  patternsSeeAlias: true,
  foreignTools: NO_SUCH_TOOLS,
};

const types = words('command http');
const COMPATIBLE = { matches: 'tool', types, matchers: COMPATIBLE_MATCHERS, callFields: USUAL_CALL_FIELDS } as const;

export const COPILOT_HOOKS: HookDialect = {
  client: 'Copilot CLI',
  events: eventsOf(
    ['sessionStart SessionStart', { matches: 'nothing' }],
    ['preToolUse', { matches: 'tool', types, blockedBy: 'any-failure' }],
    ['PreToolUse', { ...COMPATIBLE, blockedBy: 'any-failure' }],
    ['postToolUse permissionRequest', { matches: 'tool', types }],
    ['PostToolUse PermissionRequest', COMPATIBLE],
    ['preCompact PreCompact', { matches: words('manual auto'), types }],
    ['sessionEnd SessionEnd userPromptSubmitted UserPromptSubmit agentStop Stop', { matches: 'nothing', types }],
    ['notification subagentStart', { types }],
    [
      `Notification SubagentStart subagentStop SubagentStop postToolUseFailure PostToolUseFailure errorOccurred
       ErrorOccurred userPromptTransformed preMcpToolCall postResult prePRDescription`,
      { types, matchers: { ...COMPATIBLE_MATCHERS, wildcards: ['', '*', '**'] } },
    ],
  ),
  group: GROUP,
  groupIsOptional: true,
  handlers: handlersOf(
    { type: ANY, matcher: STRING, ...each('timeoutSec timeout', NUMBER) },
    {
      command: {
        required: ['bash'],
        keys: {
          ...each('bash powershell command linux osx windows exec cwd', STRING),
          args: STRINGS,
          env: mapOf(STRING),
        },
      },
      http: { required: ['url'], keys: { url: STRING, headers: mapOf(STRING), allowedEnvVars: STRINGS } },
      prompt: { required: ['prompt'], keys: { prompt: STRING } },
    },
  ),
  defaultType: 'command',
  commandKeys: words('bash linux osx command'),
  otherCommandKeys: words('powershell windows exec'),
  programKey: 'exec',
  argumentsKey: 'args',
  folderKey: 'cwd',
  timeoutUnit: 'seconds',
  numbers: { timeoutSec: 'positive', timeout: 'positive' },
  projectVariables: ['COPILOT_PROJECT_DIR', 'CLAUDE_PROJECT_DIR'],
  callFields: { name: 'toolName', args: 'toolArgs' },
  variables: {},
  forgivesRunBit: true,
  commonEvents: {
    beforeTool: 'preToolUse',
    afterTool: 'postToolUse',
    prompt: 'userPromptSubmitted',
    stop: 'agentStop',
    beforeCompacting: 'preCompact',
  },
  matchers: OWN_MATCHERS,
};

/** A `hooks` that is no map is left to the frontmatter rules. */
export const AGENT_HOOKS: HookDialect = {
  ...COPILOT_HOOKS,
  tablesOf: (file) => topLevelTable(file).filter(({ node }) => node.type === 'map'),
};

/** Sets a file of hooks apart from other JSON. */
export const namesHooks = (text: string): boolean =>
  /\b(?:hooks?|session(?:Start|End)|userPromptSubmit\w*|(?:agent)?Stop|(?:pre|post)ToolUse)["']?\s*:/i.test(text);

const NO_HOOKS = fact<Consequence>(
  { cost: 'file-dropped', only: 'hooks', does: 'loads none of the hooks in this file' },
  SOURCE,
);

export const SETTINGS_HOOK_FAULTS: Faults = { 'invalid-hook': NO_HOOKS };

export const HOOKS_FILE: ToolFile<'copilot-hooks'> = {
  id: 'copilot-hooks',
  role: 'config',
  syntax: 'json',
  patterns: ['.github/hooks/**/*.json'],
  // Scripts keep their data in this folder too.
  accepts: ({ text }) => namesHooks(text),
  hooks: { ...COPILOT_HOOKS, ownFile: { version: 1, shape: { keys: { disableAllHooks: BOOLEAN }, others: ANY } } },
  onFault: {
    'invalid-hook': fact({ cost: 'entry-dropped' }, SOURCE),
    'invalid-hook-table': NO_HOOKS,
    'byte-order-mark': NO_HOOKS,
  },
};
