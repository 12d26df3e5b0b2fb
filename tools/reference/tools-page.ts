import { KINDS } from '@agentlint/api';
import type { HarnessKind } from '@agentlint/harness';
import { TOOLBOX } from '@agentlint/tools';

const NOTICE = 'Generated from the tools by `npm run generate`.';
const PARTS = { component: 'frontmatter', settings: 'settings', hooks: 'hooks', mcp: 'MCP servers' } as const;

const code = (text: string): string => `\`${text}\``;

/** The files that are checked, for each tool. */
export function toolsPage(): string {
  const read = TOOLBOX.kinds.filter(({ role }) => role !== 'near-miss');
  return [
    `<!-- ${NOTICE} -->`,
    '# Tools and their files',
    'These are found in any folder. Each is checked for syntax, secrets and hidden characters, and its prose for [drift](drift.md). A file that is almost at one of these paths gets a [layout](rules/layout.md) finding. "Kind" is the name that `agentlint files` prints and that a custom rule gives.',
    '## Several tools',
    tableOf(read.filter(({ tool }) => !tool)),
    ...TOOLBOX.tools.flatMap((tool) => [
      `## ${tool.name}`,
      `Its id is ${code(tool.id)}.${tool.load ? ' [`agentlint context`](context.md) knows its load order.' : ''}`,
      tableOf(read.filter((kind) => kind.tool === tool)),
    ]),
  ].join('\n\n');
}

function tableOf(kinds: readonly HarnessKind[]): string {
  const rows = kinds.map((kind) => {
    const parts = Object.entries(PARTS).flatMap(([part, name]) => (part in kind ? name : []));
    const where = kind.scope ? `, in a ${kind.scope}` : kind.precedence === 'loose' ? ', anywhere else' : '';
    const files = kind.role === 'imported' ? 'What instructions import' : kind.patterns.map(code).join(', ') + where;
    return `| ${files} | ${code(kind.id)} | ${parts.join(', ')} |`;
  });
  return ['| Files | Kind | Also checked |', '|---|---|---|', ...rows].join('\n');
}

/** Spelt out, so that the public types need none of the tools' own. */
export function idTypes(): string {
  const union = (items: readonly { id: string }[]): string =>
    items
      .map(({ id }) => `'${id}'`)
      .sort()
      .join(' | ');
  return [
    `// ${NOTICE}`,
    `/** The kinds of file that a rule can check. A later release may add more. */\nexport type Kind = ${union(KINDS)};`,
    `/** The tools, as \`platforms\` names them. A later release may add more. */\nexport type ToolId = ${union(TOOLBOX.tools)};`,
  ].join('\n\n');
}
