// Where a tool's file is absent, a finding needs another to stand on: the project's manifest, or the config. Both are
// linted only under a policy.
import {
  childOf,
  CONFIG_FILE,
  escapeGlob,
  InputError,
  isLiteralGlob,
  MANIFESTS,
  relativePath,
  testInputAround,
  type FileKind,
  type Scope,
} from '@agentlint/engine';
import { entriesOf } from './entries';

export const POLICY_CONFIG = 'policy-config';
export const POLICY_PROJECT = 'policy-project';

export const POLICY_KINDS: readonly FileKind[] = [
  { id: POLICY_CONFIG, scope: 'policy', patterns: [CONFIG_FILE], syntax: 'jsonc', pack: true },
  {
    id: POLICY_PROJECT,
    scope: 'policy',
    patterns: MANIFESTS.map((name) => `**/${name}`),
    syntax: 'jsonc',
    pack: true,
    accepts: ({ root, folder }, config) =>
      testInputAround(relativePath(root, folder)) === undefined ||
      entriesOf(config).some(({ layer, folders }) => folders?.includes(relativePath(layer.folder, folder))),
  },
];

export const POLICY_SCOPE: Scope = {
  id: 'policy',
  markers: [CONFIG_FILE],
  open(root, workspace, config) {
    const entries = entriesOf(config).filter(({ layer }) => layer.folder === root);
    const file = config.layers.at(-1)?.file;
    if (entries.length === 0 || file === undefined) return [];
    if (!workspace.isFile(file))
      throw new InputError({ file, message: 'a config with a policy cannot be one that git or Nx ignores.' });
    // Only the graph knows every tag, and Nx gives out the tasks before there is one. So every project is looked at.
    const folders = entries.flatMap(({ tags, folders }) => folders ?? (tags ? ['**'] : []));
    const patterns = [
      ...new Set(folders.filter((one) => !one.startsWith('!')).map((one) => (isLiteralGlob(one) ? one : '**'))),
    ].flatMap((folder) => MANIFESTS.map((name) => childOf(folder, name)));
    return [
      { root, kind: POLICY_CONFIG, patterns: [escapeGlob(relativePath(root, file))] },
      ...(patterns.length > 0 ? [{ root, kind: POLICY_PROJECT, patterns }] : []),
    ];
  },
};
