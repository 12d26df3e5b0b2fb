import type { ExampleTree } from '@agentlint/api';
import type { ToolName } from '../observation';
import type { Loss, Observable, Scenario } from '../scenario';
import { agentListed, hookFires, serverStarts, skillListed, textSent, type Watch } from '../watch';

/** A file that works, and how to tell that it does. */
interface Sample extends Pick<Observable, 'prompt'> {
  readonly tool: ToolName;
  readonly path: string;
  readonly text: string;
  readonly works: Watch;
}

const utf16 = (text: string): Buffer => Buffer.from(text, 'utf16le');

/** Each way to spoil a file, with the rule that finds it. */
const SLIPS = {
  comma: ['syntax/invalid-json', (text) => text.replace(/\}\n$/, ',}\n')],
  comment: ['syntax/invalid-json', (text) => `// Ours\n${text}`],
  unclosed: ['syntax/invalid-json', (text) => text.replace(/\}\n$/, '\n')],
  list: ['syntax/top-level-type', (text) => `[${text}]`],
  twice: ['syntax/duplicate-key', (text) => text.replace(/^\{("\w+")(.*)\}\n$/, '{$1$2,$1:{}}\n')],
  unquoted: ['syntax/invalid-toml', (text) => text.replaceAll('"', '')],
  mark: ['syntax/byte-order-mark', (text) => `\uFEFF${text}`],
  'UTF-16': ['syntax/encoding', (text) => utf16(`\uFEFF${text}`)],
  'unmarked UTF-16': ['file/binary', utf16],
} satisfies Record<string, readonly [rule: string, spoil: (text: string) => string | Buffer]>;

type Slip = keyof typeof SLIPS;
type Costs = Loss | Pick<Observable, 'cost' | 'versions'>;

function spoilt({ tool, path, text, works, prompt }: Sample, costs: Partial<Record<Slip, Costs>>): Scenario[] {
  return Object.entries(costs).map(([slip, cost]) => {
    const [rule, spoil] = SLIPS[slip as Slip];
    const trees = { wrong: { files: { [path]: spoil(text) } }, right: { files: { [path]: text } } };
    const stated = typeof cost === 'string' ? { cost } : cost;
    return { rule, tool, variant: `${slip} in ${path}`, ...trees, prompt, watch: { file: works }, ...stated };
  });
}

const json = (value: object): string => `${JSON.stringify(value)}\n`;
const SERVER = { command: 'mark-server', args: ['docs'] };
const HABIT = 'Keep changes small.';

const hooks = (tool: ToolName, path: string): Sample => ({
  tool,
  path,
  text: json({ hooks: { SessionStart: [{ hooks: [{ type: 'command', command: 'mark start' }] }] } }),
  works: hookFires('start'),
});

const servers = (tool: ToolName, path: string, text = json({ mcpServers: { docs: SERVER } })): Sample => ({
  tool,
  path,
  text,
  works: serverStarts('docs'),
});

const component = (tool: ToolName, path: string, listed = skillListed): Sample => ({
  tool,
  path,
  text: '---\nname: ship\ndescription: Ships a release\n---\n\nTag it first.\n',
  works: listed('ship'),
});

const INSTRUCTIONS: readonly (readonly [ToolName, string])[] = [
  ['claude', 'CLAUDE.md'],
  ['codex', 'AGENTS.md'],
  ['gemini', 'GEMINI.md'],
  ['opencode', 'AGENTS.md'],
  ['copilot', 'AGENTS.md'],
  ['pi', 'AGENTS.md'],
];

function anyFile([tool, path]: readonly [ToolName, string]): Scenario[] {
  const [text, works] = [`# Shop\n\n${HABIT}\n`, textSent(HABIT)];
  const right = { files: { [path]: text } };
  const dangling: ExampleTree = { files: { 'notes.md': text }, symlinks: { [path]: 'note.md' } };
  return [
    ...spoilt({ tool, path, text, works }, { 'UTF-16': 'file-dropped', 'unmarked UTF-16': 'file-dropped' }),
    { rule: 'file/broken-link', tool, wrong: dangling, right, watch: { file: works }, cost: 'file-dropped' },
    { rule: 'file/over-limit', tool, unobservable: "The limit is agentlint's own, and says nothing of the tool." },
    {
      rule: 'security/secret',
      tool,
      unobservable: 'The harm is that people can read the file, whatever the tool does.',
    },
  ];
}

const DROPPED = 'file-dropped';
const STOPS = 'tool-stops';

export const scenarios: Scenario[] = [
  ...INSTRUCTIONS.flatMap(anyFile),

  ...spoilt(hooks('claude', '.claude/settings.json'), {
    comma: DROPPED,
    list: DROPPED,
    twice: DROPPED,
    mark: 'none',
    'UTF-16': 'none',
  }),
  ...spoilt(servers('claude', '.mcp.json'), { comment: DROPPED, mark: 'none', 'UTF-16': DROPPED }),
  ...spoilt(component('claude', '.claude/agents/ship.md', agentListed), {
    mark: { cost: 'none', versions: { '2.1.112': DROPPED } },
  }),
  ...spoilt(
    { ...component('claude', '.claude/skills/ship/SKILL.md'), works: textSent('Ships a release') },
    {
      mark: { cost: 'none', versions: { '2.1.112': DROPPED } },
    },
  ),

  ...spoilt(hooks('codex', '.codex/hooks.json'), { comment: DROPPED, list: DROPPED, twice: DROPPED, mark: DROPPED }),
  ...spoilt(servers('codex', '.codex/config.toml', '[mcp_servers.docs]\ncommand = "mark-server"\nargs = ["docs"]\n'), {
    mark: 'none',
    'UTF-16': STOPS,
  }),
  ...spoilt(component('codex', '.agents/skills/ship/SKILL.md'), {
    mark: { cost: DROPPED, versions: { '0.150.0': DROPPED } },
  }),

  ...spoilt(hooks('gemini', '.gemini/settings.json'), { comma: STOPS, list: STOPS, mark: STOPS }),
  ...spoilt(
    {
      tool: 'gemini',
      path: '.gemini/commands/ship.toml',
      text: `prompt = "${HABIT}"\n`,
      prompt: '/ship',
      works: textSent(HABIT),
    },
    { unquoted: DROPPED, mark: DROPPED },
  ),

  ...spoilt(
    servers('opencode', 'opencode.json', json({ mcp: { docs: { type: 'local', command: ['mark-server', 'docs'] } } })),
    { unclosed: STOPS, list: STOPS },
  ),

  ...spoilt(servers('copilot', '.github/mcp.json'), { mark: DROPPED }),
  ...spoilt(hooks('copilot', '.github/copilot/settings.json'), { mark: DROPPED }),

  ...spoilt(servers('pi', '.pi/mcp.json'), { comment: DROPPED, list: DROPPED, mark: 'none' }),
];
