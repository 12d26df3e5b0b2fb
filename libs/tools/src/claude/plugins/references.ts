import { childOf, foldersUp, resolvePath, type Reference, type SourceFile, type Workspace } from '@agentlint/engine';
import { jsonAt, usesTool } from '@agentlint/harness';
import { isUnlintedPlugin } from '@agentlint/harness/plugin-folders';
import { folderOfEntry, manifestsOf } from '@agentlint/harness/plugins/manifests';
import { entryOf, itemsOf, stringsOf, valueAt, type Entry, type Node } from '@agentlint/syntax';
import { MANIFEST, MARKETPLACE_DIALECT } from './manifests';
import { MARKETPLACE } from './scope';
import { COMPONENT_KEYS } from './shapes';

/** The `strict: false` of each entry that declares components although its plugin has a manifest. */
export const conflictingEntries: Reference<{ strict: Node; key: string }[]> = ({ file, workspace }) =>
  file.derive(manifestsOf).flatMap(({ node, root }) => {
    const strict = valueAt(node, 'strict');
    if (strict?.type !== 'boolean' || strict.value || root === undefined) return [];
    const key = COMPONENT_KEYS.find((one) => entryOf(node, one));
    return key !== undefined && workspace.hasFile(root, MANIFEST) ? { strict, key } : [];
  });

/** What is found without a manifest. */
const DEFAULT_PLACES: Readonly<Record<string, RegExp>> = {
  mcpServers: /^\.mcp\.json$/,
  lspServers: /^\.lsp\.json$/,
  hooks: /^hooks\/hooks\.json$/,
  skills: /^skills(?:\/[^/]+)?(?:\/SKILL\.md)?$/,
  agents: /^agents(?:\/|$)/,
  commands: /^commands(?:\/|$)/,
  outputStyles: /^output-styles(?:\/|$)/,
};

function declaresMore({ key, value }: Entry): boolean {
  const usual = Object.hasOwn(DEFAULT_PLACES, key) ? DEFAULT_PLACES[key] : undefined;
  if (!usual) return false;
  if (value.type === 'map') return value.entries.length > 0;
  return stringsOf(value).some((path) => !usual.test(resolvePath('', path.value)));
}

function entryFor({ root }: SourceFile, workspace: Workspace): Node | undefined {
  const listedIn = (folder: string): Node[] => {
    const marketplace = jsonAt(childOf(folder, MARKETPLACE), workspace);
    const isOwn = (entry: Node): boolean => folderOfEntry(MARKETPLACE_DIALECT, folder, marketplace, entry) === root;
    return itemsOf(valueAt(marketplace, 'plugins')).filter(isOwn);
  };
  return foldersUp(root).flatMap(listedIn)[0];
}

/** Defined for a plugin.json at the plugin's root, with none where Claude Code looks. `lost` is a key that it needed. */
export const onlyManifest: Reference<{ lost?: Entry } | undefined> = ({ file, workspace, config }) => {
  const { root, data } = file;
  if (file.folder !== root || data?.type !== 'map' || workspace.hasFile(root, MANIFEST)) return undefined;
  const declared = data.entries.filter(declaresMore);
  const entry = declared.length > 0 ? entryFor(file, workspace) : undefined;
  if (entry) return { lost: declared.find(({ key }) => !entryOf(entry, key)) };
  if (isUnlintedPlugin(root, workspace)) return undefined;
  // Copilot reads the manifest there.
  const isCopilots = (): boolean =>
    usesTool('copilot', root, workspace, config.platforms) ||
    workspace.firstMatch(root, ['agents/*.agent.md']) !== undefined;
  return declared.length === 0 || isCopilots() ? {} : { lost: declared[0] };
};
