import type { ExampleTree } from '@agentlint/api';
import type { ToolName } from '../observation';
import type { Loss, Observable, Scenario } from '../scenario';
import { not, problemPrinted, serverStarts, watching } from '../watch';

type Server = Readonly<Record<string, unknown>>;

interface Place {
  readonly path: string;
  readonly wrapper: string;
  /** A server that starts with these words and this value of REGION. */
  server(argv: readonly string[], region: string): Server;
  /** A value that becomes `expanded`. */
  readonly variable: string;
}

const usual: Place['server'] = ([command, ...args], REGION) => ({ command, args, env: { REGION } });
const inJson = (path: string): Place => ({ path, wrapper: 'mcpServers', server: usual, variable: '${MARK_VALUE}' });

const PLACES: Readonly<Record<ToolName, Place>> = {
  claude: inJson('.mcp.json'),
  codex: { path: '.codex/config.toml', wrapper: 'mcp_servers', server: usual, variable: 'expanded' },
  gemini: inJson('.gemini/settings.json'),
  opencode: {
    path: 'opencode.json',
    wrapper: 'mcp',
    server: (command, REGION) => ({ type: 'local', command, environment: { REGION } }),
    variable: '{env:MARK_VALUE}',
  },
  copilot: inJson('.github/mcp.json'),
  // Pi waits only for a server whose tools it offers directly.
  pi: { ...inJson('.pi/mcp.json'), server: (argv, region) => ({ ...usual(argv, region), exposure: 'direct' }) },
};

const DOCS = ['sh', '-c', 'exec mark-server docs $(printenv REGION)'];
const CLOSED_PORT = 'http://127.0.0.1:9/mcp';

const WATCH = {
  value: serverStarts('docs expanded'),
  entry: watching('server docs starts', ({ servers }) => servers.some((one) => one.startsWith('docs'))),
  file: serverStarts('other'),
};

/** `changes` are laid over the server `docs`. `edit` changes the file's text. */
function tree(tool: ToolName, changes: Server = {}, edit = (text: string): string => text): ExampleTree {
  const { path, wrapper, server, variable } = PLACES[tool];
  const servers = { docs: { ...server(DOCS, variable), ...changes }, other: server(['mark-server', 'other'], 'eu') };
  const json = JSON.stringify(servers);
  const text = tool === 'codex' ? `${wrapper} = ${json.replaceAll('":', '"=')}\n` : `{"${wrapper}":${json}}\n`;
  return { files: { [path]: edit(text) } };
}

type Mistake = Server | ((text: string) => string);
type More = Partial<Observable>;
type Row = readonly [tool: ToolName, mistake: Mistake, cost: Loss, more?: More];

function rule(id: string, ...rows: readonly Row[]): Scenario[] {
  return rows.map(([tool, mistake, cost, more]) => ({
    rule: `mcp/${id}`,
    tool,
    wrong: typeof mistake === 'function' ? tree(tool, {}, mistake) : tree(tool, mistake),
    right: tree(tool),
    watch: WATCH,
    cost,
    ...more,
  }));
}

const replacing =
  (from: string, to: string): Mistake =>
  (text) =>
    text.replace(from, to);
const inOldClaude = (cost: Loss): More => ({ versions: { '2.0.77': cost, '2.1.30': cost, '2.1.112': cost } });
const inOldCodex = (cost: Loss): More => ({ versions: { '0.150.0': cost } });

const SAME_NAME = replacing('"other":', '"docs":');
const NO_COMMAND = { command: undefined };
const NUMBER_IN_ENV = { env: { REGION: 1 } };
const ONE_STRING = { command: 'mark-server docs', args: undefined };
const EDITOR_VARIABLE = { env: { REGION: '${env:MARK_VALUE}' } };
const OTHER_ENV = { env: undefined, environment: { REGION: 'expanded' } };

const switchedOff = (tool: ToolName, off: Server): More => ({
  right: tree(tool, off),
  watch: { value: not(WATCH.entry), file: WATCH.file },
});

/** Started in a subfolder, with the server in a script at the root. */
function fromSubfolder(tool: ToolName, right: Server): More {
  return { cwd: 'api', right: withScript(tree(tool, right)), watch: { entry: WATCH.entry, file: WATCH.file } };
}

const withScript = ({ files }: ExampleTree): ExampleTree => ({
  files: { ...files, 'tools/docs.sh': '#!/bin/sh\nexec mark-server docs\n' },
  executable: ['tools/docs.sh'],
});

const BY_GIT = { command: 'sh', args: ['-c', 'exec "$(git rev-parse --show-toplevel)/tools/docs.sh"'] };

const relative = (tool: ToolName, command: string, variant?: string): Row => [
  tool,
  {},
  'entry-dropped',
  { ...fromSubfolder(tool, BY_GIT), wrong: withScript(tree(tool, { command, args: [] })), variant },
];

const agent = (path: string, header: string): ExampleTree => ({
  files: { [path]: `---\nname: reviewer\ndescription: Reviews a change\n${header}\n---\n\nReview it with care.\n` },
});

const geminiAgent = (more: string): ExampleTree =>
  agent('.gemini/agents/reviewer.md', `mcp_servers:\n  docs:\n    command: mark-server\n    ${more}`);

/** Headless, only an agent's load error shows. */
const inGeminiAgent = (mistake: string): Row => [
  'gemini',
  {},
  'file-dropped',
  {
    variant: 'in an agent',
    wrong: geminiAgent(mistake),
    right: geminiAgent('include_tools: [ping]'),
    watch: { file: not(problemPrinted(/reviewer\.md/)) },
  },
];

const inCopilotOnlyTree = (changes: Server): ExampleTree => ({
  files: { ...tree('claude', changes).files, '.github/copilot-instructions.md': 'Keep answers brief.\n' },
});

export const scenarios: Scenario[] = [
  ...rule(
    'wrong-type',
    ['claude', NUMBER_IN_ENV, 'entry-dropped', inOldClaude('file-dropped')],
    ['claude', { timeout: '30000' }, 'entry-dropped', { variant: 'timeout', ...inOldClaude('none') }],
    ['codex', NUMBER_IN_ENV, 'tool-stops', inOldCodex('tool-stops')],
    ['codex', { tools: { include: ['ping'] } }, 'tool-stops', { variant: 'tools' }],
    ['gemini', NUMBER_IN_ENV, 'entry-dropped'],
    inGeminiAgent('args: docs'),
    ['opencode', { command: 'mark-server' }, 'tool-stops'],
    ['opencode', { command: 'mark-server', enabled: true }, 'entry-dropped', { variant: 'beside enabled' }],
    ['copilot', { tools: '*' }, 'entry-dropped'],
    ['pi', NUMBER_IN_ENV, 'entry-dropped'],
  ),
  ...rule(
    'no-transport',
    ['claude', NO_COMMAND, 'entry-dropped', { versions: { '2.1.112': 'file-dropped' } }],
    ['codex', NO_COMMAND, 'tool-stops', inOldCodex('tool-stops')],
    ['gemini', NO_COMMAND, 'entry-dropped'],
    ['opencode', { type: undefined }, 'tool-stops'],
    ['copilot', NO_COMMAND, 'entry-dropped'],
    ['pi', NO_COMMAND, 'entry-dropped'],
  ),
  ...rule(
    'unknown-type',
    ['claude', { type: 'local' }, 'entry-dropped', { versions: { '2.1.112': 'file-dropped' } }],
    ['gemini', { type: 'local' }, 'none'],
    inGeminiAgent('type: stdio'),
    ['opencode', { type: 'stdio' }, 'tool-stops'],
    [
      'copilot',
      {},
      'entry-dropped',
      {
        wrong: inCopilotOnlyTree({ type: 'STDIO' }),
        right: inCopilotOnlyTree({ type: 'local', env: { REGION: '$MARK_VALUE' } }),
      },
    ],
    ['pi', { type: 'local' }, 'entry-dropped'],
  ),
  ...rule(
    'missing-wrapper',
    ['claude', replacing('mcpServers', 'servers'), 'file-dropped'],
    ['codex', replacing('mcp_servers', 'mcpServers'), 'file-dropped'],
    ['gemini', replacing('mcpServers', 'servers'), 'file-dropped'],
    ['opencode', replacing('"mcp"', '"mcpServers"'), 'file-dropped'],
    ['copilot', replacing('mcpServers', 'servers'), 'file-dropped'],
    ['pi', replacing('mcpServers', 'servers'), 'file-dropped'],
  ),
  ...rule(
    'duplicate-server',
    ...(['claude', 'gemini', 'opencode', 'copilot', 'pi'] as const).map((tool): Row => [
      tool,
      SAME_NAME,
      'entry-dropped',
    ]),
  ),
  {
    rule: 'mcp/duplicate-server',
    tool: 'codex',
    unobservable: 'In TOML a repeated name is a syntax error, which `syntax/invalid-toml` reports.',
  },
  ...rule(
    'invalid-name',
    ['codex', replacing('"docs"', '"my docs"'), 'entry-dropped'],
    ['pi', replacing('"docs"', '"my.docs"'), 'entry-dropped'],
  ),
  ...rule(
    'ignored-field',
    ['claude', { url: CLOSED_PORT }, 'none'],
    ['codex', { url: CLOSED_PORT }, 'tool-stops', inOldCodex('tool-stops')],
    ['codex', { bearer_token: 'made-up' }, 'tool-stops', { variant: 'bearer_token' }],
  ),
  {
    rule: 'mcp/ignored-field',
    tool: 'pi',
    unobservable: "It refuses 'auth' on a remote server, and only local ones have a marker.",
  },
  ...rule(
    'arguments-in-command',
    ...(['claude', 'copilot', 'pi'] as const).map((tool): Row => [tool, ONE_STRING, 'entry-dropped']),
  ),
  ...rule(
    'unexpanded-variable',
    ['claude', EDITOR_VARIABLE, 'value-ignored'],
    ['codex', { env: { REGION: '${MARK_VALUE}' } }, 'value-ignored'],
    ['gemini', EDITOR_VARIABLE, 'value-ignored'],
    ['opencode', { environment: { REGION: '${MARK_VALUE}' } }, 'value-ignored'],
    ['copilot', EDITOR_VARIABLE, 'value-ignored'],
    ['pi', { command: 'mark-server', args: ['docs', '${MARK_VALUE}'] }, 'value-ignored'],
  ),
  ...rule(
    'unknown-field',
    ['claude', OTHER_ENV, 'value-ignored'],
    ['codex', { disabled: true }, 'value-ignored', switchedOff('codex', { enabled: false })],
    ['opencode', { environment: undefined, env: { REGION: 'expanded' } }, 'value-ignored'],
    ['copilot', { enabled: false }, 'value-ignored', switchedOff('copilot', { disabled: true })],
    ['pi', { disabled: true }, 'value-ignored', switchedOff('pi', { enabled: false })],
  ),
  ...rule(
    'relative-command',
    relative('claude', './tools/docs.sh'),
    relative('claude', '${CLAUDE_PROJECT_DIR:-.}/tools/docs.sh', 'with a default'),
    relative('codex', './tools/docs.sh'),
  ),
  ...rule('reserved-name', ['claude', replacing('"docs"', '"workspace"'), 'entry-dropped']),
  ...rule(
    'servers-in-settings',
    [
      'claude',
      {},
      'file-dropped',
      { wrong: { files: { '.claude/settings.json': tree('claude').files['.mcp.json'] ?? '' } } },
    ],
    ['pi', {}, 'file-dropped', { wrong: { files: { '.pi/settings.json': tree('pi').files['.pi/mcp.json'] ?? '' } } }],
  ),
  ...rule('shadowed-file', [
    'copilot',
    {},
    'file-dropped',
    {
      wrong: {
        files: {
          ...tree('copilot').files,
          '.mcp.json': { mcpServers: { tickets: { command: 'mark-server', args: ['tickets'] } } },
        },
      },
    },
  ]),
];
