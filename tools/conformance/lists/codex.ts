import { captures } from '../inside/text';
import { printedBy } from './isolated';
import { namesIn } from './json-schema';
import { below, type Lists } from './lists';

/** Codex shows the keys of a table only where the config has it. */
const TABLES = ['agents', 'history', 'memories', 'sandbox_workspace_write', 'shell_environment_policy', 'windows'];

const REQUESTS = [
  { id: 1, method: 'initialize', params: { clientInfo: { name: 'conformance', version: '1' } } },
  { id: 2, method: 'config/read', params: {} },
];

/** The program itself, which starts far sooner than its launcher. */
const FIND_PROGRAM = `mkdir .codex; program=$(find "$INSTALLED" -type f -name codex -path '*/vendor/*' | head -1)`;

function keysOf(version: string): Record<string, string[]> {
  const reply = printedBy(
    'codex',
    version,
    `mkdir .codex; printf '[%s]\\n' ${TABLES.join(' ')} >.codex/config.toml; mkfifo requests
    codex app-server <requests | {
      exec 3>requests; printf '%s\\n' ${REQUESTS.map((one) => `'${JSON.stringify(one)}'`).join(' ')} >&3
      grep -m 1 '^{"id":2,'
    }`,
  );
  const { config } = (JSON.parse(reply) as { result: { config: Record<string, object> } }).result;
  return {
    '': Object.keys(config),
    ...Object.fromEntries(TABLES.map((table) => [table, Object.keys(config[table] ?? {})])),
  };
}

/** Given a value that it does not know, Codex lists those that it does. */
function valuesOf(version: string, paths: readonly string[]): Record<string, string[]> {
  const printed = printedBy(
    'codex',
    version,
    `${FIND_PROGRAM}
    for path in ${paths.join(' ')}; do
      echo "$path = '?'" >.codex/config.toml
      echo "$path $("$program" features list 2>&1 | grep -m 1 -o 'unknown variant .*')"
    done`,
  );
  const refusals = [...printed.matchAll(/^(\S+) unknown variant .*?, expected (.*)$/gm)];
  return Object.fromEntries(refusals.map(([, path = '', known = '']) => [path, captures(known, /`(.*?)`/g)]));
}

export function codex(version: string): Lists {
  const keys = keysOf(version);
  const paths = Object.entries(keys).flatMap(([table, names]) => names.map((name) => below(table, name)));
  const features = captures(printedBy('codex', version, 'codex features list'), /^(\w+) /gm);
  const protocol = printedBy(
    'codex',
    version,
    'codex app-server generate-json-schema --out out >&2; cat out/codex_app_server_protocol.v2.schemas.json',
  );
  const events = namesIn(JSON.parse(protocol) as object, '#/definitions/HookEventName').values[''] ?? [];
  // No command prints a server's fields, but the program holds them as one text.
  const fields = printedBy(
    'codex',
    version,
    `${FIND_PROGRAM}; grep -aoP -m 1 -z 'args auth bearer_token[a-z_\\s]+? url' "$program"`,
  );
  return {
    keys: { ...keys, features },
    values: valuesOf(version, paths),
    serverFields: captures(fields, /(\w+)/g),
    hookEvents: events.map((name) => name.charAt(0).toUpperCase() + name.slice(1)),
  };
}
