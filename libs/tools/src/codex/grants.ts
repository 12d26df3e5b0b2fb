import type { SourceFile } from '@agentlint/engine';
import { modesAt } from '@agentlint/harness/model/permissions';
import type { ModePermission, Permission } from '@agentlint/harness/model/types';
import { entriesOf, valueAt, type Entry } from '@agentlint/syntax';

const OF_SERVER = ['enabled', 'enabled_tools', 'disabled_tools', 'default_tools_approval_mode'];

function serverModes({ key: name, value }: Entry): Permission[] {
  const under = (path: string) => (mode: ModePermission) => ({ ...mode, setting: `${path}.${mode.setting}` });
  return [
    ...OF_SERVER.flatMap((key) => modesAt(value, key)).map(under(`mcp_servers.${name}`)),
    ...entriesOf(valueAt(value, 'tools')).flatMap((tool) =>
      modesAt(tool.value, 'approval_mode').map(under(`mcp_servers.${name}.tools.${tool.key}`)),
    ),
  ];
}

export function grantsIn({ data }: SourceFile): Permission[] {
  return [
    ...['approval_policy', 'default_permissions', 'sandbox_workspace_write.network_access'].flatMap((key) =>
      modesAt(data, key),
    ),
    ...modesAt(data, 'sandbox_mode', { 'danger-full-access': 'sandbox' }),
    ...entriesOf(valueAt(data, 'mcp_servers')).flatMap(serverModes),
  ];
}
