import type { ExampleTree } from '@agentlint/api';
import type { Scenario } from '../scenario';
import { agentListed, callIs, commandListed, fileSent, hookFires, serverStarts, skillListed, textSent } from '../watch';

const file = (path: string, content: string | object): ExampleTree => ({ files: { [path]: content } });
const markdown = (path: string, header: string): ExampleTree => file(path, `---\n${header}\n---\n\nDo it with care.\n`);
const marking = (name: string): object[] => [{ hooks: [{ type: 'command', command: `mark ${name}` }] }];

const claudeHook = (event: string): ExampleTree =>
  file('.claude/settings.json', { hooks: { SessionStart: marking('start'), [event]: marking('stop') } });

const geminiHook = (matcher: string): ExampleTree => ({
  files: {
    'notes.txt': 'Some notes.\n',
    '.gemini/settings.json': {
      hooks: {
        SessionStart: marking('start'),
        BeforeTool: [{ matcher, hooks: [{ type: 'command', command: 'mark read' }] }],
      },
    },
  },
});

const codexServer = (launch: string): ExampleTree =>
  file(
    '.codex/config.toml',
    `[mcp_servers.docs]\n${launch}\n\n[mcp_servers.other]\ncommand = "npx"\nargs = ["other"]\n`,
  );

const opencodeServer = (command: string[]): ExampleTree =>
  file('opencode.json', {
    mcp: { docs: { type: 'local', command }, other: { type: 'local', command: ['mark-server', 'other'] } },
  });

const geminiImport = (path: string): ExampleTree => ({
  files: { 'GEMINI.md': `Follow the house style.\n\n@${path}\n`, 'docs/style.md': 'Keep sentences short.\n' },
});

export const scenarios: Scenario[] = [
  {
    rule: 'agents/missing-description',
    tool: 'claude',
    watch: { file: agentListed('reviewer') },
    cost: 'file-dropped',
  },
  {
    rule: 'hooks/unknown-event',
    tool: 'claude',
    wrong: claudeHook('Stopp'),
    right: claudeHook('Stop'),
    watch: { entry: hookFires('stop'), file: hookFires('start') },
    cost: 'entry-dropped',
    versions: { '2.0.77': 'file-dropped' },
  },
  {
    rule: 'permissions/never-consulted',
    tool: 'claude',
    calls: [{ write: 'migrations/1.sql' }],
    watch: { entry: callIs('denied') },
    cost: 'entry-dropped',
  },
  { rule: 'settings/missing-script', tool: 'claude', unobservable: 'The status line is drawn only in a terminal.' },

  { rule: 'syntax/invalid-toml', tool: 'codex', cost: 'tool-stops' },
  {
    rule: 'mcp/arguments-in-command',
    tool: 'codex',
    wrong: codexServer('command = "npx docs"'),
    right: codexServer('command = "npx"\nargs = ["docs"]'),
    watch: { entry: serverStarts('npx docs'), file: serverStarts('npx other') },
    cost: 'entry-dropped',
  },

  {
    rule: 'hooks/dead-matcher',
    tool: 'gemini',
    wrong: geminiHook('Read'),
    right: geminiHook('read_file'),
    calls: [{ read: 'notes.txt' }],
    watch: { entry: hookFires('read'), file: hookFires('start') },
    cost: 'entry-dropped',
  },
  {
    rule: 'imports/missing',
    tool: 'gemini',
    wrong: geminiImport('docs/styel.md'),
    right: geminiImport('docs/style.md'),
    watch: { entry: fileSent('docs/style.md'), file: fileSent('GEMINI.md') },
    cost: 'entry-dropped',
  },

  { rule: 'opencode/plural-permissions', tool: 'opencode', cost: 'tool-stops' },
  {
    rule: 'mcp/arguments-in-command',
    tool: 'opencode',
    wrong: opencodeServer(['npx docs']),
    right: opencodeServer(['npx', 'docs']),
    watch: { entry: serverStarts('npx docs'), file: serverStarts('other') },
    cost: 'entry-dropped',
  },

  {
    rule: 'agents/missing-description',
    tool: 'copilot',
    wrong: markdown('.github/agents/reviewer.agent.md', 'name: reviewer'),
    right: markdown('.github/agents/reviewer.agent.md', 'name: reviewer\ndescription: Reviews a change'),
    watch: { file: agentListed('reviewer') },
    cost: 'file-dropped',
  },
  {
    rule: 'skills/invalid-name',
    tool: 'copilot',
    wrong: markdown('.github/skills/ship/SKILL.md', 'name: team/ship\ndescription: Ships a release'),
    right: markdown('.github/skills/ship/SKILL.md', 'name: ship\ndescription: Ships a release'),
    watch: { file: textSent('Ships a release') },
    cost: 'file-dropped',
  },

  {
    rule: 'skills/missing-description',
    tool: 'pi',
    wrong: markdown('.pi/skills/ship/SKILL.md', 'name: ship'),
    right: markdown('.pi/skills/ship/SKILL.md', 'name: ship\ndescription: Ships a release'),
    watch: { file: skillListed('ship') },
    cost: 'file-dropped',
  },
  {
    rule: 'layout/too-deep',
    tool: 'pi',
    wrong: markdown('.pi/prompts/team/review.md', 'description: Reviews a change'),
    right: markdown('.pi/prompts/review.md', 'description: Reviews a change'),
    watch: { file: commandListed('review') },
    cost: 'file-dropped',
  },
];
