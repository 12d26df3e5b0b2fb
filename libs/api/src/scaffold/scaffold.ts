import { childOf, CONFIG_FILE, InputError, type Preset } from '@agentlint/engine';
import { didYouMean, quote } from '@agentlint/syntax';
import { hookSettings, type HookOptions } from '../hook/install';
import { folderInWorkspace } from './folders';
import { JsonText } from './json-text';

export const PACK_NAMES = ['docs', 'notes', 'headers', 'python'] as const;

export interface ScaffoldOptions extends HookOptions {
  readonly preset?: Preset;
  /** Of `PACK_NAMES`. */
  readonly packs?: readonly string[];
  /** Without it the tools are told from their files, folder by folder, on every run. */
  readonly platforms?: readonly string[];
  /** The folder that the notes pack checks. Default: `notes`. */
  readonly notesFolder?: string;
  /** Adds a `sync` section, and registers the generator in nx.json if there is one. */
  readonly sync?: boolean;
}

export interface ScaffoldedFile {
  readonly path: string;
  readonly text: string;
}

type Read = (path: string) => string | undefined;
type Keys = Readonly<Record<string, unknown>>;

const SCHEMA = 'node_modules/agentlint/agentlint.schema.json';
const IGNORE_FILE = '.agentlintignore';
const IGNORE_TEXT = `# Paths that agentlint leaves alone, in .gitignore syntax.
# It already skips node_modules, what .nxignore names, and untracked files that git ignores.
`;
const SYNC_GENERATOR = 'agentlint:sync';
const HEADERS_MARKER = 'hdlinter.conf.json';

/**
 * The files to write so that a workspace is set up, by their paths from its root. It only adds: a file or key that
 * is already there stays as it is, so a second run returns nothing.
 */
export function scaffold(read: Read, options: ScaffoldOptions = {}): ScaffoldedFile[] {
  const { preset = 'recommended', packs = [], platforms } = options;
  for (const pack of packs) checkPack(pack);
  const notesFolder = packs.includes('notes')
    ? folderInWorkspace(options.notesFolder ?? 'notes', 'notes folder')
    : undefined;
  const hasToolintConfig = read('.toolint.toml') !== undefined || read('pyproject.toml')?.includes('[tool.toolint');
  const keys = {
    ...((preset !== 'recommended' || read(CONFIG_FILE) === undefined) && { preset }),
    ...(platforms?.length && { platforms }),
    ...(packs.includes('docs') && { docs: true }),
    ...(packs.includes('python') && !hasToolintConfig && { python: {} }),
    ...(notesFolder === '' && { notes: {} }),
    ...(options.sync && { sync: {} }),
  };
  const created = (path: string, text: string): ScaffoldedFile[] => (read(path) === undefined ? [{ path, text }] : []);
  return [
    ...configWith(read, '', keys),
    ...created(IGNORE_FILE, IGNORE_TEXT),
    ...hookSettings(read, options),
    ...(notesFolder ? configWith(read, notesFolder, { notes: {} }) : []),
    ...(packs.includes('headers') ? created(HEADERS_MARKER, '{}\n') : []),
    ...(options.sync ? withSyncGenerator(read('nx.json')) : []),
  ];
}

function withSyncGenerator(nxJson: string | undefined): ScaffoldedFile[] {
  if (nxJson === undefined) return [];
  const json = new JsonText('nx.json', nxJson, 'jsonc');
  json.addItem(['sync', 'globalGenerators'], SYNC_GENERATOR);
  return json.text === nxJson ? [] : [{ path: 'nx.json', text: json.text }];
}

function checkPack(pack: string): void {
  if ((PACK_NAMES as readonly string[]).includes(pack)) return;
  const hint = didYouMean(pack, PACK_NAMES) ?? `The packs are ${PACK_NAMES.join(', ')}.`;
  throw new InputError({ message: `There is no pack ${quote(pack)}. ${hint}` });
}

function configWith(read: Read, folder: string, keys: Keys): ScaffoldedFile[] {
  const path = childOf(folder, CONFIG_FILE);
  const before = read(path);
  const toRoot = folder ? '../'.repeat(folder.split('/').length) : './';
  const wanted = Object.entries(before === undefined ? { $schema: toRoot + SCHEMA, ...keys } : keys);
  if (wanted.length === 0) return [];
  const json = new JsonText(path, before, 'jsonc');
  for (const [key, value] of wanted) json.addKey(key, value);
  return json.text === before ? [] : [{ path, text: json.text }];
}
