import { childOf, type Scope } from '@agentlint/engine';
import { nearMissPatterns } from './near-misses';

export const PROJECT_MANIFESTS = ['project.json', 'package.json', 'pyproject.toml', 'Cargo.toml', 'go.mod'];
const PROSE_FOLDER = /(?:^|\/)(?:docs?|documentation|wiki|notes|content|site|website|blog|guides?)(?:\/|$)/i;

/** A claude.md or agents.md is a slip only where a tool would be started. Anywhere else it is a page on that topic. */
export const projectScope: Scope = {
  id: 'project',
  markers: nearMissPatterns('misnamed-instructions'),
  open(folder, workspace) {
    const isProject =
      folder === '' ||
      (!PROSE_FOLDER.test(folder) && PROJECT_MANIFESTS.some((name) => workspace.isFile(childOf(folder, name))));
    return isProject ? [{ root: folder }] : [];
  },
};
