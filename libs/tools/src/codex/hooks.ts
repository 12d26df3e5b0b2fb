import { fact, type Faults } from '@agentlint/harness';
import { eventsOf, GROUP, handlersOf, type HookDialect } from '@agentlint/harness/hooks/dialects';
import { ANY, BOOLEAN, each, NUMBER, STRING, words } from '@agentlint/harness/shape';
import { NAMES_IN_MATCHERS } from '../claude/tool-names';
import { codexDocs } from './sources';

// Source: SchemaStore's codex-hooks.json.

const COMMAND_ONLY = ['command'];

export const CODEX_HOOKS: HookDialect = {
  events: eventsOf(
    ['PreToolUse PostToolUse PermissionRequest', { matches: 'tool', types: COMMAND_ONLY }],
    [
      `SessionStart SessionEnd PreCompact PostCompact UserPromptSubmit SubagentStart SubagentStop Stop Interrupt
       PreModelRequest`,
      { types: COMMAND_ONLY },
    ],
  ),
  otherKeys: words('state managed_dir windows_managed_dir'),
  group: { ...GROUP, keys: { ...GROUP.keys, matcher: { string: true, null: true } } },
  handlers: handlersOf(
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
  positiveNumbers: { timeout: 'whole' },
  // Its expressions are Rust's.
  matchers: { inlineFlags: true, shellTool: 'Bash', toolNames: NAMES_IN_MATCHERS },
};

export const CODEX_HOOKS_FILE: HookDialect = { ...CODEX_HOOKS, ownFile: { mayBeEmpty: true } };

const UNCONFIRMED = fact(
  { cost: 'entry-dropped', unconfirmed: true, does: 'does not load the hook' } as const,
  codexDocs('hooks'),
);

export const HOOK_FAULTS: Faults = {
  'invalid-hook': fact({ cost: 'entry-dropped' }, codexDocs('hooks')),
  // The list of types is months older than the newest release.
  'unknown-hook-type': UNCONFIRMED,
};

/** No source gives the form of hooks in config.toml. */
export const CONFIG_HOOK_FAULTS: Faults = { 'invalid-hook': UNCONFIRMED };
