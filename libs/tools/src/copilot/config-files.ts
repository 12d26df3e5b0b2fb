import { fact, type Faults, type ToolFile } from '@agentlint/harness';
import { packaged } from '@agentlint/harness/sources';
import { grantsIn } from './decide';
import { COPILOT_HOOKS, SETTINGS_HOOK_FAULTS } from './hooks';
import { CLI_MCP } from './cli-mcp';
import { COPILOT_SETTINGS } from './settings';

const MARK_BREAKS: Faults = {
  'byte-order-mark': fact(
    { cost: 'file-dropped', does: 'takes nothing from it' },
    packaged('@github/copilot 1.0.102')('config loader'),
  ),
};

export const CONFIG_FILES: readonly ToolFile<'copilot-settings' | 'copilot-mcp'>[] = [
  {
    id: 'copilot-mcp',
    role: 'config',
    syntax: 'json',
    patterns: ['.github/mcp.json'],
    // With both, it reads the other alone.
    isSwitchedOn: ({ root }, workspace) => !workspace.hasFile(root, '.mcp.json'),
    mcp: CLI_MCP,
    onFault: MARK_BREAKS,
  },
  {
    id: 'copilot-settings',
    role: 'config',
    // `copilot config` reads comments, but a session takes nothing from a file that has one.
    syntax: 'json',
    patterns: ['.github/copilot/settings.json', '.github/copilot/settings.local.json'],
    personal: ['settings.local.json'],
    settings: COPILOT_SETTINGS,
    permissionsIn: grantsIn,
    switches: { allHooks: { setting: 'disableAllHooks', offWhen: true }, servers: 'disabledMcpServers' },
    hooks: COPILOT_HOOKS,
    onFault: { ...SETTINGS_HOOK_FAULTS, ...MARK_BREAKS },
  },
];
