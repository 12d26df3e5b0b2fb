import type { ReferenceContext, Source } from '@agentlint/engine';
import { kindOf, kindsWhere, type KindSelector, type Tool } from '@agentlint/harness';
import { isShipped } from '@agentlint/harness/audience';
import { syncSettingsOf } from '@agentlint/harness/bridges/bridge';
import { kindsFor } from '@agentlint/harness/model/places';
import { toolsIn } from '../gap';

export const OPTED_IN: Source = { title: "The 'sync' section of agentlint.json" };

export const kindsGiving = (facet: 'servers' | 'permissions'): KindSelector =>
  kindsWhere((kind) => kind.tool !== undefined && kindsFor(facet, kind.tool, kind.toolbox).includes(kind));

/** The tools in use beside the file, its own among them. None, and nothing is asked, without a `sync` section. */
export function peersOf(context: ReferenceContext): Tool[] {
  const { file, config, resolve } = context;
  const { tool } = kindOf(file);
  if (!syncSettingsOf(config) || !tool || resolve(isShipped)) return [];
  if (config.platforms?.includes(tool.id) === false) return [];
  const inUse = toolsIn(file.root, context);
  return kindOf(file).toolbox.tools.filter((one) => one === tool || inUse.includes(one));
}
