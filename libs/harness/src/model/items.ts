// What one file adds to a harness. A rule that is about its own file reads these, and so asks nothing of the workspace.
import { nameOf, type SourceFile } from '@agentlint/engine';
import { entriesOf, rangeOf, stringAt, valueAt, type Range, type StringNode } from '@agentlint/syntax';
import { commandOf } from '../hooks/commands';
import { hooksOf, type HookHandler } from '../hooks/view';
import { fieldsOf, isReadme, stemOf } from '../markdown/header';
import { serversAs, serversOf } from '../mcp/view';
import type { Tool } from '../tool';
import { kindOf } from '../toolbox';
import type { Hook, Listed, Located, Permission, Server, Text } from './types';

export function locate(file: SourceFile, range: Range): Located {
  return { file: file.path, folder: file.root, line: file.lines.positionOf(range.start).line, ...rangeOf(range) };
}

const plain = (node: StringNode): Text => ({ value: node.value, ...rangeOf(node) });

/** The skill or agent that the file is. */
export function listedIn(file: SourceFile): Listed[] {
  if (isReadme(file)) return [];
  const fields = fieldsOf(file);
  if (!fields && file.syntaxProblem) return [];
  const written = stringAt(fields, 'name');
  const name = written?.value.trim() ? written : undefined;
  const byPath = kindOf(file).role === 'skill' ? nameOf(file.folder) : stemOf(file).replace(/\.agent$/, '');
  return [
    {
      name: name?.value.trim() ?? byPath,
      description: stringAt(fields, 'description')?.value,
      ...locate(file, name ?? file.lines.rangeOfLine(1)),
    },
  ];
}

export function hooksIn(file: SourceFile, isWanted: (handler: HookHandler) => boolean = () => true): Hook[] {
  return hooksOf(file)
    .handlers.filter(isWanted)
    .map((handler) => ({
      event: handler.event,
      matcher: stringAt(handler.group, 'matcher')?.value,
      type: handler.type,
      command: commandOf(file, handler)?.value,
      ...locate(file, handler.node),
    }));
}

/** As `reader` has them, by default the file's own tool. */
export function serversIn(file: SourceFile, reader?: Tool): Server[] {
  const borrowed = kindOf(file).tool === reader ? undefined : reader?.mcpOfOthers;
  return (borrowed ? serversAs(file, borrowed) : serversOf(file)).servers.map(({ name, entry, node, argv, url }) => ({
    name,
    argv: argv.map(plain),
    url: url && plain(url),
    environment: entriesOf(valueAt(node, 'env') ?? valueAt(node, 'environment')).flatMap(({ key, value }) =>
      'value' in value ? [{ name: key, value: String(value.value), ...rangeOf(value) }] : [],
    ),
    ...locate(file, entry.keyRange),
  }));
}

export function permissionsIn(file: SourceFile): (Permission & Located)[] {
  return (kindOf(file).permissionsIn?.(file) ?? [])
    .map((permission) => ({ ...permission, ...locate(file, permission) }))
    .sort((a, b) => a.start - b.start);
}
