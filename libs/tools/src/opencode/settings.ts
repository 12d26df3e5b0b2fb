import { fact } from '@agentlint/harness';
import { remark, type SettingsFormat } from '@agentlint/harness/settings/format';
import {
  ANY,
  BOOLEAN,
  each,
  either,
  listOf,
  mapOf,
  NUMBER,
  object,
  OBJECT,
  oneOf,
  STRING,
  STRINGS,
} from '@agentlint/harness/shape';
import { opencodePackage } from './sources';

// Sources: the `Config` type of @opencode-ai/sdk 1.19.6, and the config loader of OpenCode 1.19.6.

const ACTION = oneOf('ask allow deny');
export const PERMISSION = either(
  ACTION,
  object(each('todowrite question webfetch websearch doom_loop', ACTION), { others: either(ACTION, mapOf(ACTION)) }),
);

const AGENT = object(
  {
    ...each('description prompt variant color', STRING),
    ...each('temperature top_p steps maxSteps', NUMBER),
    ...each('disable hidden', BOOLEAN),
    ...each('model permissions', ANY),
    mode: oneOf('primary subagent all'),
    tools: mapOf(BOOLEAN),
    permission: PERMISSION,
    options: OBJECT,
  },
  { partial: true },
);

const COMMAND = object(
  { ...each('template description agent variant', STRING), model: ANY, subtask: BOOLEAN },
  { required: ['template'], partial: true },
);

/** The maps whose values are agents. */
export const AGENT_MAPS = ['agent', 'mode', 'agents'];

export const OPENCODE_CONFIG: SettingsFormat = {
  shape: object({
    ...each('$schema shell default_agent username small_model', STRING),
    ...each('instructions disabled_providers enabled_providers', STRINGS),
    ...each('snapshot autoshare', BOOLEAN),
    ...each('formatter lsp', either(BOOLEAN, OBJECT)),
    ...each('agent mode', mapOf(AGENT)),
    ...each(
      `mcp permissions provider server watcher references reference attachment enterprise tool_output compaction
      experimental logLevel layout`,
      ANY,
    ),
    // Spellings of the V2 line, which are translated.
    ...each('agents commands snapshots media', ANY),
    model: either(STRING, OBJECT),
    skills: either(object({ paths: STRINGS, urls: STRINGS }), STRINGS),
    share: oneOf('manual auto disabled'),
    autoupdate: either(BOOLEAN, oneOf('notify')),
    subagent_depth: NUMBER,
    plugin: listOf(either(STRING, listOf(ANY))),
    tools: mapOf(BOOLEAN),
    permission: PERMISSION,
    command: mapOf(COMMAND),
  }),
  onBadValue: fact({ cost: 'tool-stops', does: 'stops with a config error' }, opencodePackage('config loader')),
  ineffective: [
    remark('theme keybinds tui', 'is removed when OpenCode loads this file', 'Remove it.'),
    remark('plugins', 'is a V2 key that OpenCode 1 leaves out', "Use 'plugin'."),
    remark('providers', 'is a V2 key that OpenCode 1 leaves out', "Use 'provider'."),
    remark('websearch warming', 'is a V2 key that OpenCode 1 leaves out', 'Remove it.'),
  ],
};
