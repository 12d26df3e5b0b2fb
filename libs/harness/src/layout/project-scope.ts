import { foldersUp, nameOf, type Scope, type Workspace } from '@agentlint/engine';
import type { KindId } from '../tool';

export const PROJECT_MANIFESTS = ['project.json', 'package.json', 'pyproject.toml', 'Cargo.toml', 'go.mod'];
const PROSE_FOLDER = /(?:^|\/)(?:docs?|documentation|wiki|notes|content|site|website|blog|guides?)(?:\/|$)/i;
const PROMPT_FOLDER = /(?:^|\/)(?:\.[^/]+|skills|prompts?|templates?|references?|providers?|examples?)(?:\/|$)/i;

/** A file such as agents.md is a slip only where a tool would be started. Anywhere else it is mostly a page on that topic. */
export const projectScope = (kind: KindId, markers: readonly string[]): Scope => ({
  id: 'project',
  markers,
  open(folder, workspace) {
    if (PROSE_FOLDER.test(folder)) return [];
    if (folder === '' || PROJECT_MANIFESTS.some((name) => workspace.hasFile(folder, name))) return [{ root: folder }];
    const patterns = PROMPT_FOLDER.test(folder) ? [] : markers.filter((name) => isMiscased(name, folder, workspace));
    return patterns.length > 0 ? [{ root: folder, kind, patterns }] : [];
  },
});

/** It is the only page among code that is not about agents, below a file that has the same name in capitals. */
function isMiscased(name: string, folder: string, workspace: Workspace): boolean {
  const [, stem] = /^([a-z]+)\.md$/i.exec(name) ?? [];
  if (!stem || !workspace.hasFile(folder, name)) return false;
  if (!foldersUp(folder).some((above) => workspace.hasFile(above, `${stem.toUpperCase()}.md`))) return false;
  const others = workspace
    .allMatches(folder, ['*'])
    .map(nameOf)
    .filter((other) => other !== name && !/^readme\./i.test(other));
  const topic = stem.toLowerCase().replace(/s$/, '');
  const isRelated = (other: string): boolean => /\.mdx?$/i.test(other) || other.toLowerCase().includes(topic);
  return others.length > 0 && ![nameOf(folder), ...others].some(isRelated);
}
