import { KINDS, pluginNounOf } from '@agentlint/api';
import type { HarnessKind, Tool } from '@agentlint/harness';
import { listed } from '@agentlint/syntax';
import { TOOLBOX } from '@agentlint/tools';

const NOTICE = 'Generated from the tools by `npm run generate`.';
const PARTS = {
  component: 'frontmatter',
  plugin: 'keys and values',
  settings: 'settings',
  hooks: 'hooks',
  mcp: 'MCP servers',
  permissionsIn: 'permissions',
} as const;

const code = (text: string): string => `\`${text}\``;

/** The files that are checked, for each tool. */
export function toolsPage(): string {
  const read = TOOLBOX.kinds.filter(({ role }) => role !== 'near-miss');
  return [
    `<!-- ${NOTICE} -->`,
    '# Tools and their files',
    'agentlint finds these files in any folder, unless a table says otherwise. It checks each for syntax, secrets and hidden characters, and its prose for [stale references](drift.md). A file that is almost at one of these paths gets a [layout](rules/layout.md) finding. "Kind" is the name that `agentlint files` prints and that a custom rule gives.',
    '## Several tools',
    tableOf(read.filter(({ tool }) => !tool)),
    ...TOOLBOX.tools.flatMap((tool) => [
      `## ${tool.name}`,
      `Its id is ${code(tool.id)}.${tool.load ? ' [`agentlint context`](context.md) knows its load order.' : ''}${alsoRead(tool)}`,
      tableOf(read.filter((kind) => kind.tool === tool && !kind.scope)),
      ...pluginsOf(tool, read),
    ]),
  ].join('\n\n');
}

function alsoRead({ alsoReads = [] }: Tool): string {
  const paths = TOOLBOX.kinds.filter(({ id }) => alsoReads.includes(id)).flatMap(({ patterns }) => patterns);
  return paths.length > 0 ? ` It also reads ${listed(paths.map(code))}.` : '';
}

function pluginsOf(tool: Tool, read: readonly HarnessKind[]): string[] {
  const kinds = read.filter((kind) => kind.tool === tool && kind.scope);
  if (kinds.length === 0) return [];
  const where = `These count only from the root of one of its ${pluginNounOf(tool)}s, such as a folder with ${code(tool.pluginManifest ?? '')}.`;
  return [`${where} A file that the manifest names gets the same checks.`, tableOf(kinds)];
}

function tableOf(kinds: readonly HarnessKind[]): string {
  const rows = kinds.map((kind) => {
    const parts = Object.entries(PARTS).flatMap(([part, name]) => (kind[part as keyof typeof PARTS] ? name : []));
    const paths = kind.patterns.map(code).join(', ') + (kind.precedence === 'loose' ? ', anywhere else' : '');
    const files = paths || (kind.role === 'imported' ? 'What instructions import' : 'What the manifest names');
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
