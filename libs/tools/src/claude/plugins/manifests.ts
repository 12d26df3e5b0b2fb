import { leavesWorkspace, resolvePath, type SourceFile } from '@agentlint/engine';
import { entriesOf, itemsOf, stringAt, stringsOf, valueAt, type Node, type StringNode } from '@agentlint/syntax';

/** A plugin.json, or an entry of a marketplace, which takes the same keys. */
export interface Manifest {
  readonly node: Node;
  readonly isEntry: boolean;
  /** The plugin's folder. Undefined where it is fetched from elsewhere. */
  readonly root: string | undefined;
}

export function manifestsOf(file: SourceFile): Manifest[] {
  const { data, root } = file;
  if (data?.type !== 'map') return [];
  if (file.kind === 'plugin-manifest') return [{ node: data, isEntry: false, root }];
  if (file.kind !== 'plugin-marketplace') return [];
  return itemsOf(valueAt(data, 'plugins')).map((node) => ({
    node,
    isEntry: true,
    root: folderOfEntry(root, data, node),
  }));
}

/** Where a marketplace's entry keeps its plugin, if that is inside the marketplace. */
export function folderOfEntry(root: string, marketplace: Node | undefined, entry: Node): string | undefined {
  const source = stringAt(entry, 'source')?.value;
  if (!source || faultOf(source) === 'outside' || source.includes(':')) return undefined;
  const base = faultOf(source) && source !== '.' ? stringAt(marketplace, 'metadata', 'pluginRoot')?.value : undefined;
  const inner = resolvePath('', base ? `${base}/${source}` : source);
  return leavesWorkspace(inner) ? undefined : resolvePath(root, inner);
}

/** Why Claude Code refuses a path as it is written. */
export function faultOf(written: string): 'outside' | 'unprefixed' | undefined {
  if (leavesWorkspace(resolvePath('', written.replaceAll('\\', '/'))) || written.startsWith('~')) return 'outside';
  return written.startsWith('./') ? undefined : 'unprefixed';
}

export interface ComponentPath {
  readonly key: string;
  readonly node: StringNode;
}

const PATH_KEYS = ['skills', 'commands', 'agents', 'outputStyles', 'workflows', 'hooks', 'mcpServers', 'lspServers'];
const EXPERIMENTAL_KEYS = ['themes', 'monitors'];

export function componentPathsOf({ node, isEntry }: Manifest): ComponentPath[] {
  const under = (holder: Node | undefined, keys: readonly string[]): ComponentPath[] =>
    keys.flatMap((key) => stringsOf(valueAt(holder, key)).map((path) => ({ key, node: path })));
  const named = entriesOf(valueAt(node, 'commands')).flatMap(({ value }) => stringAt(value, 'source') ?? []);
  const paths = [
    ...under(node, [...PATH_KEYS, ...EXPERIMENTAL_KEYS]),
    ...under(valueAt(node, 'experimental'), EXPERIMENTAL_KEYS),
    ...named.map((path) => ({ key: 'commands', node: path })),
  ];
  return paths.filter(({ key, node: { value } }) => {
    // An entry's `hooks` is never read as a path, and a bundle of MCP servers may be an address.
    return !(key === 'hooks' && isEntry) && !(key === 'mcpServers' && /^https?:\/\//.test(value));
  });
}

/** Why a component's path is refused before it is looked up. */
export function componentFaultOf({
  key,
  node: { value },
}: ComponentPath): ReturnType<typeof faultOf> | 'extension' | 'file' {
  if (key === 'skills' && value === '.') return undefined;
  const fault = faultOf(value);
  if (fault === 'outside') return fault;
  if (key === 'skills' && value.endsWith('.md')) return 'file';
  return EXTENSIONS[key]?.some((extension) => value.endsWith(extension)) === false ? 'extension' : fault;
}

export const EXTENSIONS: Readonly<Record<string, readonly string[]>> = {
  agents: ['.md'],
  hooks: ['.json'],
  lspServers: ['.json'],
  mcpServers: ['.json', '.mcpb', '.dxt'],
};
