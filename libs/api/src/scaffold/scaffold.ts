import { childOf, CONFIG_FILE, InputError, leavesWorkspace, resolvePath, type Preset } from '@agentlint/engine';
import {
  addToList,
  applyEdits,
  didYouMean,
  entryOf,
  lineEndOf,
  Lines,
  parseJson,
  quote,
  REPLACEMENT_CHARACTER,
  stringsOf,
  valueAt,
} from '@agentlint/syntax';
import { hookSettings, type HookOptions } from '../hook/install';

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
  const notesFolder = packs.includes('notes') ? notesFolderOf(options) : undefined;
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
  const keys = ['sync', 'globalGenerators'];
  const edits = nxJson.includes(REPLACEMENT_CHARACTER) ? undefined : addToList(nxJson, 'json', keys, SYNC_GENERATOR);
  if (edits) return [{ path: 'nx.json', text: applyEdits(nxJson, edits) }];
  const registered = stringsOf(valueAt(parseJson(nxJson.replace(/^\uFEFF/, ' '), 'jsonc').data, ...keys));
  if (registered.some(({ value }) => value === SYNC_GENERATOR)) return [];
  const message = "Cannot add to this file: it is not valid JSON, or 'sync.globalGenerators' is not a list";
  throw new InputError({ file: 'nx.json', message });
}

function checkPack(pack: string): void {
  if ((PACK_NAMES as readonly string[]).includes(pack)) return;
  const hint = didYouMean(pack, PACK_NAMES) ?? `The packs are ${PACK_NAMES.join(', ')}.`;
  throw new InputError({ message: `There is no pack ${quote(pack)}. ${hint}` });
}

function notesFolderOf({ notesFolder = 'notes' }: ScaffoldOptions): string {
  const folder = resolvePath('', notesFolder.replaceAll('\\', '/'));
  if (!leavesWorkspace(folder)) return folder;
  throw new InputError({ message: `The notes folder ${quote(notesFolder)} must be a path inside the workspace.` });
}

function configWith(read: Read, folder: string, keys: Keys): ScaffoldedFile[] {
  const path = childOf(folder, CONFIG_FILE);
  const before = read(path);
  const toRoot = folder ? '../'.repeat(folder.split('/').length) : './';
  const text =
    before === undefined ? withKeys(path, '{}\n', { $schema: toRoot + SCHEMA, ...keys }) : withKeys(path, before, keys);
  return text === before ? [] : [{ path, text }];
}

/** Inserts the missing keys after the opening brace, so that no byte of what is there changes. */
function withKeys(path: string, written: string, keys: Keys): string {
  if (Object.keys(keys).length === 0) return written;
  if (written.includes(REPLACEMENT_CHARACTER)) {
    throw new InputError({ file: path, message: 'Cannot add to this file: it is not valid UTF-8' });
  }
  const text = written.trim() ? written : '{}\n';
  const { data: root, problem: error } = parseJson(text.replace(/^\uFEFF/, ' '), 'jsonc');
  if (error || root?.type !== 'map') {
    const place = new Lines(text).positionOf(error?.start ?? 0);
    throw new InputError({
      file: path,
      ...place,
      message: `Cannot add to this file: ${error?.message ?? 'it holds no object'}`,
    });
  }
  const missing = Object.entries(keys).filter(([key]) => !entryOf(root, key));
  if (missing.length === 0) return written;

  const lineEnd = lineEndOf(text);
  const indent = /^[ \t]+(?=")/m.exec(text)?.[0] ?? '  ';
  const lines = missing.map(
    ([key, value]) => `${lineEnd}${indent}"${key}": ${JSON.stringify(value).replaceAll('","', '", "')}`,
  );
  const [head, rest] = [text.slice(0, root.start + 1), text.slice(root.start + 1)];
  const joint = (root.entries.length > 0 ? ',' : '') + (/^[ \t]*[\r\n]/.test(rest) ? '' : lineEnd);
  return head + lines.join(',') + joint + rest;
}
