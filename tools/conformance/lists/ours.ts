import type { KindId } from '@agentlint/harness';
import { fieldsOf } from '@agentlint/harness/mcp/view';
import type { Shape } from '@agentlint/harness/shape';
import { TOOLBOX } from '@agentlint/tools';
import type { ToolName } from '../observation';

const KINDS: Readonly<Record<ToolName, { readonly settings: KindId; readonly servers?: KindId }>> = {
  claude: { settings: 'claude-settings', servers: 'claude-mcp' },
  codex: { settings: 'codex-config' },
  gemini: { settings: 'gemini-settings' },
  opencode: { settings: 'opencode-config' },
  copilot: { settings: 'copilot-settings', servers: 'copilot-mcp' },
  pi: { settings: 'pi-settings', servers: 'pi-mcp' },
};

export interface OurList {
  readonly names: readonly string[];
  /** Which other names are reported. */
  readonly reports: 'all' | 'near-misses' | 'none';
}

const inside = (shape: Shape | undefined, key: string): Shape | undefined =>
  key === '*' ? shape?.map?.others : shape?.map?.keys?.[key];

/** What the rules know in place of a tool's list. Undefined where they take any name. */
export function ourList(tool: ToolName, title: string): OurList | undefined {
  const { settings, servers = settings } = KINDS[tool];
  const [kind, { mcp }] = [TOOLBOX.kind(settings), TOOLBOX.kind(servers)];
  if (title === 'hook events') return { names: [...(kind.hooks?.events.keys() ?? [])], reports: 'all' };
  if (title === 'server fields') {
    const names = Object.keys(mcp ? { ...fieldsOf(mcp), ...mcp.unsupportedFields } : {});
    return { names, reports: mcp?.partial ? 'near-misses' : 'all' };
  }
  const [part, path] = title.split(' of ');
  const shape = (path?.split('.') ?? []).reduce(inside, kind.settings?.shape);
  if (part === 'values') return shape?.oneOf && !shape.string ? { names: shape.oneOf, reports: 'all' } : undefined;
  const { keys, partial, others } = shape?.map ?? {};
  return keys && { names: Object.keys(keys), reports: partial ? 'near-misses' : others ? 'none' : 'all' };
}
