import { childOf, type Scope } from '@agentlint/engine';

export const PROJECT_MANIFESTS = ['project.json', 'package.json', 'pyproject.toml', 'Cargo.toml', 'go.mod'];
const PROSE_FOLDER = /(?:^|\/)(?:docs?|documentation|wiki|notes|content|site|website|blog|guides?)(?:\/|$)/i;

/** A file such as agents.md is a slip only where a tool would be started. Anywhere else it is a page on that topic. */
export const projectScope = (markers: readonly string[]): Scope => ({
  id: 'project',
  markers,
  open(folder, workspace) {
    const isProject =
      folder === '' ||
      (!PROSE_FOLDER.test(folder) && PROJECT_MANIFESTS.some((name) => workspace.isFile(childOf(folder, name))));
    return isProject ? [{ root: folder }] : [];
  },
});
