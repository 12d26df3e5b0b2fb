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
  wholeFrom,
} from '@agentlint/harness/shape';
import { lazy } from '@agentlint/syntax';
import { opencodePackage } from './sources';

// Sources: the `Config` type of @opencode-ai/sdk 1.19.6, and the config loader of OpenCode 1.19.6.

const ACTION = oneOf('ask allow deny');
export const PERMISSION = either(
  ACTION,
  object(each('todowrite question webfetch websearch doom_loop', ACTION), { others: either(ACTION, mapOf(ACTION)) }),
);

const AGENT = object(
  {
    ...each('description prompt variant', STRING),
    ...each('temperature top_p', NUMBER),
    ...each('steps maxSteps', wholeFrom(1)),
    color: { ...oneOf('primary secondary accent success warning error info'), orMatching: /^#[\da-f]{6}$/i },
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

const PROGRAM = { ...each('command extensions', STRINGS), disabled: BOOLEAN };

const PROVIDER = object({
  ...each('api name id npm', STRING),
  ...each('env whitelist blacklist', STRINGS),
  options: object(
    {
      ...each('apiKey baseURL enterpriseUrl', STRING),
      ...each('timeout headerTimeout chunkTimeout', either(wholeFrom(1), BOOLEAN)),
      setCacheKey: BOOLEAN,
    },
    { others: ANY },
  ),
  models: mapOf(OBJECT),
});

const COMPACTION = object({
  ...each('auto prune', BOOLEAN),
  ...each('tail_turns preserve_recent_tokens reserved', wholeFrom(0)),
  // Spellings of the V2 line.
  ...each('keep buffer', ANY),
});

const EXPERIMENTAL = object(
  {
    ...each('disable_paste_summary batch_tool openTelemetry continue_loop_on_deny', BOOLEAN),
    primary_tools: STRINGS,
    mcp_timeout: wholeFrom(1),
    policies: listOf(OBJECT),
  },
  { partial: true },
);

/** The maps whose values are agents. */
export const AGENT_MAPS = ['agent', 'mode', 'agents'];

const shape = lazy(() =>
  object({
    ...each('$schema shell default_agent username small_model', STRING),
    ...each('instructions disabled_providers enabled_providers', STRINGS),
    ...each('snapshot autoshare', BOOLEAN),
    formatter: either(BOOLEAN, mapOf(object({ ...PROGRAM, environment: mapOf(STRING) }))),
    lsp: either(BOOLEAN, mapOf(object({ ...PROGRAM, env: mapOf(STRING), initialization: OBJECT }))),
    ...each('agent mode', mapOf(AGENT)),
    ...each('mcp permissions', ANY),
    ...each('references reference', mapOf(either(STRING, OBJECT))),
    attachment: OBJECT,
    compaction: COMPACTION,
    enterprise: object({ url: STRING }),
    experimental: EXPERIMENTAL,
    layout: oneOf('auto stretch'),
    logLevel: oneOf('DEBUG INFO WARN ERROR'),
    provider: mapOf(PROVIDER),
    server: object({ port: wholeFrom(1), ...each('hostname mdnsDomain', STRING), mdns: BOOLEAN, cors: STRINGS }),
    tool_output: object(each('max_lines max_bytes', wholeFrom(1))),
    watcher: object({ ignore: STRINGS }),
    // Spellings of the V2 line, which are translated.
    ...each('agents commands snapshots media', ANY),
    model: either(STRING, OBJECT),
    skills: either(object({ paths: STRINGS, urls: STRINGS }), STRINGS),
    share: oneOf('manual auto disabled'),
    autoupdate: either(BOOLEAN, oneOf('notify')),
    subagent_depth: wholeFrom(0),
    plugin: listOf(either(STRING, listOf(ANY))),
    tools: mapOf(BOOLEAN),
    permission: PERMISSION,
    command: mapOf(COMMAND),
  }),
);

export const OPENCODE_CONFIG: SettingsFormat = {
  get shape() {
    return shape();
  },
  onBadValue: fact({ cost: 'tool-stops', does: 'stops with a config error' }, opencodePackage('config loader')),
  ineffective: [
    remark('theme keybinds tui', 'is removed when OpenCode loads this file', 'Remove it.'),
    remark('plugins', 'is a V2 key that OpenCode 1 leaves out', "Use 'plugin'."),
    remark('providers', 'is a V2 key that OpenCode 1 leaves out', "Use 'provider'."),
    remark('websearch warming', 'is a V2 key that OpenCode 1 leaves out', 'Remove it.'),
  ],
};
