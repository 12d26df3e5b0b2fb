import { either, listOf, oneOf, STRING, STRINGS, type MapShape } from '@agentlint/harness/shape';

// Source: the builtins of Codex's execpolicy, and `codex execpolicy check` in 0.177.3.

const STRINGS_OR_LISTS = listOf(either(STRING, STRINGS));

/** The keys are in the order in which arguments without a name are taken. */
export const FUNCTIONS: ReadonlyMap<string, MapShape> = new Map<string, MapShape>([
  [
    'prefix_rule',
    {
      keys: {
        pattern: STRINGS_OR_LISTS,
        decision: oneOf('allow prompt forbidden'),
        match: STRINGS_OR_LISTS,
        not_match: STRINGS_OR_LISTS,
        justification: STRING,
      },
      required: ['pattern'],
    },
  ],
  [
    'network_rule',
    {
      keys: {
        host: STRING,
        protocol: oneOf('http https socks5_tcp socks5_udp https_connect http-connect'),
        decision: oneOf('allow prompt forbidden deny'),
        justification: STRING,
      },
      required: ['host', 'protocol', 'decision'],
    },
  ],
  ['host_executable', { keys: { name: STRING, paths: STRINGS }, required: ['name', 'paths'] }],
]);

export const parametersOf = (name: string): string[] => Object.keys(FUNCTIONS.get(name)?.keys ?? {});
