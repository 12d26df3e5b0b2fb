import type { SourceFile, Workspace } from '@agentlint/engine';
import { entriesOf, stringAt, valueAt } from '@agentlint/syntax';
import { consequenceIn, type Consequence, type Fact } from '../fact';
import { lossAt, type Loss } from '../model/loss';
import { isConverted, isFilledInLater } from '../settings/parsed';
import { ANY, findMismatches, object } from '../shape';
import type { McpDialect } from './dialects';
import { fieldsOf, lackingKeys, serversAs, type McpServer } from './view';

type Cost = Fact<Consequence | undefined> | undefined;

const NOT_STARTED: Consequence = { cost: 'entry-dropped' };

/** The servers that the tool refuses or that are switched off, and what goes with them. */
export function serverLosses(
  file: SourceFile,
  dialect: McpDialect,
  version: string | undefined,
  workspace?: Workspace,
): Loss[] {
  const { tables, servers } = serversAs(file, dialect);
  const onBadTable = dialect.onWrongType && consequenceIn(dialect.onWrongType, version);
  return [
    ...tables.filter(({ type }) => type !== 'map').flatMap((table) => lossAt(table, onBadTable)),
    ...servers.flatMap((server) => {
      const range = { start: server.entry.keyRange.start, end: server.node.end };
      const lacks = lacksTransport(
        server,
        dialect,
        () => (workspace && dialect.inheritedServers?.({ file, workspace })) ?? [],
      );
      const onLack = lacks ? dialect.onNoTransport : undefined;
      const costs = [...faultsOf(file, server, dialect), onLack].map(
        (known) => known && consequenceIn(dialect.onFaultIn?.(server.node) ?? known, version),
      );
      const isStarted = isEnabled(server, dialect) && (!lacks || onLack !== undefined);
      return [...costs, isStarted ? undefined : NOT_STARTED].flatMap((cost) => lossAt(range, cost));
    }),
  ];
}

/** One that only adjusts another has no transport, and may take it from a config further up. */
function lacksTransport(server: McpServer, dialect: McpDialect, inherited: () => readonly string[]): boolean {
  const { name, node, transport } = server;
  const adjusts = !transport && node.type === 'map' && (dialect.adjustsAnother?.(node) || inherited().includes(name));
  return !adjusts && lackingKeys(server, dialect).length > 0;
}

function isEnabled({ name, node }: McpServer, dialect: McpDialect): boolean {
  const is = (key: string, value: boolean): boolean => {
    const field = Object.hasOwn(fieldsOf(dialect), key) ? valueAt(node, key) : undefined;
    return field?.type === 'boolean' && field.value === value;
  };
  if (is('enabled', false) || is('disabled', true)) return false;
  return !dialect.reservedNames?.includes(name) && dialect.names?.pattern.test(name) !== false;
}

function faultsOf(file: SourceFile, server: McpServer, dialect: McpDialect): Cost[] {
  const { node, transport } = server;
  const type = stringAt(node, 'type');
  const mistyped = findMismatches(node, object(fieldsOf(dialect), { others: ANY })).filter((one) =>
    one.type === 'wrong-type'
      ? !isConverted(file, one)
      : one.type === 'unknown-value' && !isFilledInLater(file, one.node),
  );
  const ofOtherTransport = transport ? dialect.fields[transport === 'local' ? 'remote' : 'local'] : {};
  return [
    ...mistyped.map(({ path }) => dialect.onWrongTypeOf?.[path] ?? dialect.onWrongType),
    type && dialect.types.size > 0 && !dialect.types.has(type.value) ? dialect.onForeignType : undefined,
    ...entriesOf(node).map(({ key }) => {
      if (Object.hasOwn(dialect.unsupportedFields ?? {}, key)) return dialect.onUnsupportedField;
      if (Object.hasOwn(ofOtherTransport, key)) return dialect.onMisplacedField;
      return Object.hasOwn(fieldsOf(dialect), key) ? undefined : dialect.onUnknownField;
    }),
  ];
}
