import type { SourceFile } from '@agentlint/engine';
import { defineRule, kindOf, outcomeOf, toolNameOf, type Toolbox } from '@agentlint/harness';
import { parsedConfig } from '@agentlint/harness/settings/parsed';
import { COMMENT_KEY, JSON_KINDS } from '@agentlint/harness/settings/reading';
import { entryOf, quote, type Entry, type Node } from '@agentlint/syntax';

export default defineRule({
  id: 'syntax/duplicate-key',
  severity: 'warning',
  kinds: JSON_KINDS,
  description: 'A JSON object has the same key twice, so the earlier value is lost.',
  source: { title: 'RFC 8259, section 4', url: 'https://www.rfc-editor.org/rfc/rfc8259#section-4' },
  examples: {
    wrong: { files: { '.claude/settings.json': '{ "env": { "CI": "1" }, "env": { "TZ": "UTC" } }\n' } },
    right: { files: { '.claude/settings.json': '{ "env": { "CI": "1", "TZ": "UTC" } }\n' } },
  },
  check({ file, report }) {
    const { data } = parsedConfig(file);
    const wrappers = kindOf(file).toolbox.derive(serverWrappers);
    const visit = (node: Node | undefined, namesServers: boolean): void => {
      if (node?.type === 'list') node.items.forEach((item) => visit(item, namesServers));
      if (node?.type !== 'map') return;
      const seen = node.entries.length > 1 ? new Map<string, Entry>() : undefined;
      for (const entry of node.entries) {
        const earlier = seen?.get(entry.key);
        seen?.set(entry.key, entry);
        if (earlier && !namesServers && !COMMENT_KEY.test(entry.key)) {
          const { line } = file.lines.positionOf(earlier.keyRange.start);
          const refusal = outcomeOf(file, 'duplicate-key');
          report({
            ...entry.keyRange,
            message: refusal
              ? `${quote(entry.key)} is also set on line ${line}, so ${refusal.effect}`
              : `${quote(entry.key)} is set again, so ${toolNameOf(file)} loses the value on line ${line}`,
            help: 'Merge the two into one.',
          });
        }
        visit(entry.value, node === data && wrappers.has(entry.key));
      }
    };
    // The MCP rules report a server that is named twice.
    visit(data, isBareServerMap(file));
  },
});

/** The keys under which any tool's JSON names servers. */
function serverWrappers({ kinds }: Toolbox): Set<string> {
  return new Set(kinds.filter(JSON_KINDS).flatMap(({ mcp }) => mcp?.wrapper ?? []));
}

function isBareServerMap(file: SourceFile): boolean {
  const { mcp } = kindOf(file);
  return mcp?.wrapperOptional === true && !entryOf(file.data, mcp.wrapper);
}
