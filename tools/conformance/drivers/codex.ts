import { captures, jsonLines, linesOf } from '../inside/text';
import type { NativeCall } from '../observation';
import { MADE_UP_KEY, type Driver } from './driver';

interface Event {
  readonly message?: string;
  readonly item?: { readonly message?: string };
}

const NOISE =
  /PATH aliases|ask a human for approval|^- To (review|change|disable) |Model metadata for|^Reading additional input|bypass-hook-trust/;

const shell = (cmd: string): NativeCall => ({ name: 'exec_command', input: { cmd } });
const quoted = (word: string): string => `'${word.replaceAll("'", "'\\''")}'`;

/** By default a slow server misses the first turn, and a run may end before it has started. */
const WAIT_FOR_SERVERS = 'mcp_optional_startup_grace_ms = 30000\n';

const config = (url: string, root: string): string => `model = "stand-in"
model_provider = "stand-in"
check_for_update_on_startup = false
[analytics]
enabled = false
[feedback]
enabled = false
[model_providers.stand-in]
name = "stand-in"
base_url = "${url}/v1"
env_key = "STAND_IN_KEY"
wire_api = "responses"
[projects."${root}"]
trust_level = "trusted"
`;

export const codex: Driver = {
  npmPackage: '@openai/codex',
  pinned: '0.177.3',
  older: ['0.150.0'],
  // Codex reads and writes through its shell.
  calls: {
    shell,
    read: (path) => shell(`cat ${quoted(path)}`),
    write: (path, content) => shell(`echo ${quoted(content)} > ${quoted(path)}`),
  },
  refusals: [
    ['not-offered', /^unsupported call/],
    ['hook-blocked', /blocked by \w+ hook/i],
    ['asks', /approval (?:required|request failed)/i],
    ['denied', /rejected|policy forbids/i],
    ['error', /exited with code [1-9]|^\w+ failed|^failed to/],
  ],
  launch: ({ url, root, prompt, version }) => ({
    // Headless, nobody can approve the tree's hooks.
    args: ['exec', '--json', '--ephemeral', '--dangerously-bypass-hook-trust', prompt],
    env: { STAND_IN_KEY: MADE_UP_KEY },
    home: { '.codex/config.toml': (version === '0.150.0' ? '' : WAIT_FOR_SERVERS) + config(url, root) },
  }),
  problems: ({ stdout, stderr }) =>
    [
      ...linesOf(stderr).map((line) => line.replace(/^\S+Z +/, '')),
      ...jsonLines<Event>(stdout).flatMap(({ item, message }) => item?.message ?? message ?? []),
    ].filter((line) => !NOISE.test(line)),
  listed: ({ sent }) => ({
    skills: captures(sent, /^- (.+?): .*\(file: .*\)$/gm),
    agents: captures(sent, /^(\S.*): \{$/gm),
  }),
};
