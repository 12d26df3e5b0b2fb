import type { SourceFile } from '@agentlint/engine';
import { harnessOf, kindOf } from '@agentlint/harness';
import { serversOf } from '@agentlint/harness/mcp/view';
import { takersIn } from './in-force';
import { canonical, cite, citeSome, differingKeys, lineOf, valuesOf, type Finding } from './rows';
import type { Side } from './side';

interface Server {
  readonly fields: Record<string, unknown>;
  /** Empty where the entry only adjusts a server that is defined elsewhere. */
  readonly does: string;
  readonly isOff: boolean;
  readonly takers: readonly string[];
  readonly line: number;
}

const isEmpty = (value: unknown): boolean => typeof value === 'object' && Object.keys(value ?? {}).length === 0;

function serversIn(file: SourceFile | undefined, side: Side): Map<string, Server> {
  const servers = file ? serversOf(file).servers : [];
  if (!file || servers.length === 0) return new Map();
  const takersOf = takersIn(file, 'servers', side);
  return new Map(
    servers
      .filter(({ entry }) => takersOf(entry.keyRange.start).length > 0)
      .map(({ name, entry, node, argv, url }) => {
        const { enabled, disabled, type, ...rest } = valuesOf(node, 'description');
        const fields = Object.fromEntries(Object.entries(rest).filter(([, value]) => !isEmpty(value)));
        const line = argv.map(({ value }) => value).join(' ');
        const does = [line && `runs ${cite(line)}`, url && `connects to ${cite(url.value)}`].filter(Boolean);
        const server = {
          // The transport grants nothing, unless it chooses between a command and an address.
          fields: { ...fields, type: does.length > 1 ? type : undefined },
          does: does.join(' or '),
          isOff: enabled === false || disabled === true,
          takers: takersOf(entry.keyRange.start),
          line: lineOf(file, entry.keyRange),
        };
        return [name, server];
      }),
  );
}

/** The file further up whose server of this name the tool takes at the head. */
function heirOf(name: string, file: SourceFile, { workspace }: Side): string | undefined {
  const { tool, role } = kindOf(file);
  if (!tool || role !== 'config' || file.root === '') return undefined;
  const { servers } = harnessOf(tool, file.root, workspace, { facets: ['servers'] });
  return servers.find((one) => one.name === name && one.folder !== file.root)?.file;
}

export function compareServers(
  old: SourceFile | undefined,
  now: SourceFile | undefined,
  base: Side,
  head: Side,
): Finding[] {
  const [before, after] = [serversIn(old, base), serversIn(now, head)];
  const findings: Finding[] = [];
  const say = (effect: Finding['effect'], { line }: Server, summary: string, item?: Finding['item']): void =>
    void findings.push({ effect, kind: 'server', line, summary, item });
  const itemOf = (name: string, { fields, isOff, takers }: Server): Finding['item'] => ({
    identity: canonical([name, fields, isOff, takers]),
    isGained: after.has(name),
  });
  for (const [name, server] of after) {
    const was = before.get(name);
    const [named, which] = [`the MCP server ${cite(name)}`, server.does && `, which ${server.does}`];
    const keys = was ? differingKeys(was.fields, server.fields) : [];
    const fresh = server.takers.find((tool) => !was?.takers.includes(tool));
    if (!was)
      say('widened', server, `adds ${named}${server.isOff ? ', switched off' : ''}${which}`, itemOf(name, server));
    else if (was.isOff && !server.isOff) say('widened', server, `switches on ${named}${which}`);
    else if (was.does !== server.does && server.does)
      say('widened', server, `changes ${named}, which now ${server.does}`);
    else if (keys.length > 0) say('widened', server, `changes ${citeSome(keys)} of ${named}`);
    else if (fresh !== undefined) say('widened', server, `lets ${fresh} load ${named}${which}`);
    else if (server.isOff && !was.isOff) say('narrowed', server, `switches off ${named}`);
  }
  for (const [name, server] of before) {
    if (after.has(name) || !old) continue;
    const heir = heirOf(name, old, head);
    if (heir !== undefined) say('widened', server, `now takes the MCP server ${cite(name)} from ${cite(heir)}`);
    else if (server.does) say('narrowed', server, `loses the MCP server ${cite(name)}`, itemOf(name, server));
    else say('widened', server, `drops its settings for the MCP server ${cite(name)}`);
  }
  return findings;
}
