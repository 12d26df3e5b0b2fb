import { childOf, type Reference, type SourceFile } from '@agentlint/engine';
import { entriesOf, stringAt, stringsIn, valueAt, type Node } from '@agentlint/syntax';
import { consequenceIn, describe, type Consequence, type Fact, type Outcome } from '../fact';
import { usesTool } from '../in-use';
import { otherReadersOf } from '../readers';
import { findMismatches, object, type Shape } from '../shape';
import type { Tool } from '../tool';
import { kindOf } from '../toolbox';
import { versionOf } from '../versions';
import { USUAL_MCP, type McpDialect } from './dialects';
import { variablesIn } from './variables';
import { fieldsOf, readerOf, serversAs, serversOf, type McpServer, type McpServers } from './view';

/** A file's servers, as one tool reads them. */
export interface McpReading extends McpServers {
  /** The tool's name, for a message. */
  readonly reader: string;
  readonly version: string | undefined;
}

/** As the file's own tool reads them, unless the team uses only another tool that reads the file too. */
export const readingInUse: Reference<McpReading> = ({ file, workspace, config, resolve }) => {
  const own = serversOf(file);
  const kind = kindOf(file);
  const others = kind.role === 'config' && !kind.scope ? otherReadersOf(kind).filter((tool) => tool.mcpOfOthers) : [];
  const uses = ({ id }: Pick<Tool, 'id'>): boolean => usesTool(id, file.root, workspace, config.platforms);
  const hasPluginHere = ({ unlintedPluginFolders = [] }: Tool): boolean =>
    unlintedPluginFolders.some((name) => workspace.status(childOf(file.folder, name)) === 'folder');
  const otherInUse = (): Tool | undefined => {
    if (own.dialect.isReadByAnother && resolve(own.dialect.isReadByAnother)) return others.find(hasPluginHere);
    return kind.tool && uses(kind.tool) ? undefined : others.find(uses);
  };
  const other = others.length === 0 || isPlain(file, own) ? undefined : otherInUse();
  return other?.mcpOfOthers
    ? { ...serversAs(file, other.mcpOfOthers), reader: other.name, version: versionOf(file, other.id) }
    : { reader: readerOf(file), version: versionOf(file), ...own };
};

/** Whether no finding can hang on which tool reads the file. Asking that would add inputs to the task. */
function isPlain(file: SourceFile, { dialect, servers }: McpServers): boolean {
  const names = new Set(servers.map(({ name }) => name));
  const isWrapped = entriesOf(file.data).length === 1 && valueAt(file.data, dialect.wrapper)?.type === 'map';
  return isWrapped && names.size === servers.length && servers.every((server) => isPlainServer(server, dialect));
}

const usualShapes: Partial<Record<string, Shape>> = {};

function isPlainServer({ name, node, url, argv, transport }: McpServer, dialect: McpDialect): boolean {
  const type = stringAt(node, 'type')?.value;
  const isPlainText = ({ value }: { value: string }): boolean =>
    !value.includes('op://') &&
    variablesIn(value).every((one) => one.form === '${NAME}' && one.name !== dialect.projectFolder?.variable);
  const canStart = url
    ? type === 'http' && url.value.startsWith('http') && URL.canParse(url.value)
    : (type ?? 'stdio') === 'stdio' && /^[\w.-]+$/.test(argv[0]?.value ?? '');
  if (!transport || !canStart || dialect.reservedNames?.includes(name)) return false;
  const usual = (usualShapes[transport] ??= object({ ...USUAL_MCP.fields[transport], ...USUAL_MCP.fields.both }));
  const isKnown = ({ key }: { key: string }): boolean => Object.hasOwn(fieldsOf(dialect), key);
  return (
    entriesOf(node).every(isKnown) && findMismatches(node, usual).length === 0 && stringsIn(node).every(isPlainText)
  );
}

/** What a fault in this server costs. Undefined where that is not known, or where it costs nothing. */
export function outcomeIn(
  { dialect, reader, version }: McpReading,
  known: Fact<Consequence | undefined> | undefined,
  server?: Node,
): Outcome | undefined {
  const consequence = known && consequenceIn((server && dialect.onFaultIn?.(server)) ?? known, version);
  return consequence && describe(consequence, reader, 'server');
}
