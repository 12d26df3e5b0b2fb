import type { ExampleTree } from '@agentlint/api';
import { claudeWith } from '../permission-trees';
import type { Loss, Observable, Scenario } from '../scenario';
import { callIs, hookFires, not, serverStarts, textSent } from '../watch';

const file = hookFires('start');
const DROPPED = 'file-dropped';

const older = (...[oldest, middle, newest]: readonly [Loss, Loss, Loss]): Observable['versions'] => ({
  '2.0.77': oldest,
  '2.1.30': middle,
  '2.1.112': newest,
});

/** Whether the file outlives the mistake. Settings without it are the right tree. */
function keeps(rule: string, variant: string, wrong: object, cost: Loss, versions?: Observable['versions']): Scenario {
  return {
    rule,
    tool: 'claude',
    variant,
    wrong: claudeWith(wrong),
    right: claudeWith({}),
    watch: { file },
    cost,
    versions,
  };
}

const GUARD = [{ hooks: [{ type: 'command', command: 'mark guard' }] }];
const CATALOG = { '.mcp.json': { mcpServers: { catalog: { command: 'mark-server', args: ['catalog'] } } } };
const STYLE = {
  '.claude/output-styles/terse.md': '---\nname: Short answers\ndescription: Few words\n---\n\nAnswer in one line.\n',
};

const deniedServers = (entry: unknown): ExampleTree =>
  claudeWith({ enableAllProjectMcpServers: true, deniedMcpServers: [entry] }, CATALOG);
const withEnv = (value: string): ExampleTree =>
  claudeWith({ env: { PLACE: value }, permissions: { allow: ['Bash(printenv *)'] } });

export const scenarios: Scenario[] = [
  keeps('settings/wrong-type', 'a key from 2.1.30', { respectGitignore: 'true' }, DROPPED, {
    '2.0.77': 'none',
    '2.1.30': DROPPED,
  }),
  keeps('settings/wrong-type', 'a key of another scope', { autoMode: true }, DROPPED),
  keeps('settings/wrong-type', 'a plugin as an object', { enabledPlugins: { 'kit@team': { enabled: true } } }, DROPPED),
  keeps(
    'settings/wrong-type',
    'always forgiven',
    { env: { A: ['b'] }, effortLevel: 1, theme: 1, viewMode: 1 },
    'none',
    { '2.1.112': 'none' },
  ),
  keeps(
    'settings/wrong-type',
    'now forgiven',
    {
      allowedMcpServers: 'a',
      disabledMcpjsonServers: 'a',
      enableAllProjectMcpServers: null,
      extraKnownMarketplaces: { team: { source: './market' } },
      forceLoginMethod: 1,
    },
    'none',
    { '2.1.112': DROPPED },
  ),
  keeps('settings/unknown-value', 'a shell', { defaultShell: 'PowerShell' }, DROPPED),
  keeps(
    'settings/unknown-value',
    'a source',
    { extraKnownMarketplaces: { team: { source: { source: 'local', path: '.' } } } },
    DROPPED,
  ),
  keeps('settings/missing-key', 'a status line', { statusLine: { command: 'mark status' } }, DROPPED),
  keeps(
    'settings/missing-key',
    'a source',
    { extraKnownMarketplaces: { team: { source: { source: 'directory' } } } },
    'none',
  ),
  keeps('settings/out-of-range', 'no days', { cleanupPeriodDays: 0 }, DROPPED, older('none', 'none', DROPPED)),
  keeps('settings/unknown-key', 'a guard at the top', { PreToolUse: GUARD }, DROPPED, older('none', 'none', 'none')),
  keeps('settings/unknown-key', 'a guard under another key', { Hooks: { PreToolUse: GUARD } }, DROPPED),
  keeps('settings/unknown-key', 'another event at the top', { Stop: GUARD }, 'none'),
  keeps('settings/needs-newer-version', 'attribution', { attribution: false }, 'none', {
    '2.0.77': DROPPED,
    '2.1.112': DROPPED,
  }),
  keeps('settings/needs-newer-version', 'a schema', { $schema: './schema.json' }, 'none', { '2.1.112': DROPPED }),
  keeps('settings/needs-newer-version', 'a mode', { permissions: { defaultMode: 'auto' } }, 'none', {
    '2.1.30': DROPPED,
  }),
  {
    rule: 'settings/wrong-type',
    tool: 'claude',
    variant: 'a denied server by name',
    wrong: deniedServers('catalog'),
    right: deniedServers({ serverName: 'catalog' }),
    watch: { value: not(serverStarts('catalog')), file },
    cost: 'value-ignored',
  },
  {
    rule: 'settings/missing-style',
    tool: 'claude',
    wrong: claudeWith({ outputStyle: 'terse' }, STYLE),
    right: claudeWith({ outputStyle: 'Short answers' }, STYLE),
    watch: { value: textSent('Answer in one line.'), file },
    cost: 'value-ignored',
  },
  {
    rule: 'settings/no-effect',
    tool: 'claude',
    wrong: claudeWith({ claudeMd: 'Keep sentences short.' }),
    right: claudeWith({}, { 'CLAUDE.md': 'Keep sentences short.\n' }),
    watch: { value: textSent('Keep sentences short.'), file },
    cost: 'value-ignored',
  },
  {
    rule: 'settings/unexpanded-variable',
    tool: 'claude',
    wrong: withEnv('$HOME/cache'),
    right: withEnv('cache'),
    calls: [{ shell: 'printenv PLACE' }],
    watch: { value: not(textSent('$HOME/cache')), entry: callIs('ran') },
    cost: 'value-ignored',
  },
  {
    rule: 'settings/script-not-executable',
    tool: 'claude',
    unobservable: 'The status line is drawn only in a terminal.',
  },
];
