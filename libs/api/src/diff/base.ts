import type { History } from '@agentlint/engine';
import { parseJson, stringAt } from '@agentlint/syntax';

const TRUNKS = ['origin/HEAD', 'main', 'origin/main', 'master', 'origin/master'];

/** The branch under review could name itself in nx.json, so that file is read from the trunk where there is one. */
export function defaultBase(history: History, head: string): string {
  const trunk = history.find(TRUNKS).find(Boolean);
  const nxJson = parseJson(history.textAt(trunk ?? head, 'nx.json'), 'jsonc').data;
  return (stringAt(nxJson, 'defaultBase') ?? stringAt(nxJson, 'affected', 'defaultBase'))?.value ?? 'main';
}
