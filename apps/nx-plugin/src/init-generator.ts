import { isUtf8 } from 'node:buffer';
import type { GeneratorCallback, Tree } from '@nx/devkit';
import { applyEdits, modify, parse } from 'jsonc-parser';
import {
  CONFIG_FILE,
  counted,
  hookNotes,
  InputError,
  openSession,
  scaffold,
  type ScaffoldOptions,
} from '@agentlint/api';
import { forNx } from './generator-support';
import { withPlugin } from './nx-json';
import { faultOfNxVersion, isNxBefore, nxVersionIn } from './nx-package';
import { targetNameOf, type PluginOptions } from './options';
import { WORKSPACE_PROJECT } from './own-projects';
import { REPORTS_FOLDER } from './plan/types';

const PLACEHOLDER = `${WORKSPACE_PROJECT.root}/.gitkeep`;

export default async function init(tree: Tree, options: ScaffoldOptions & PluginOptions): Promise<GeneratorCallback> {
  const version = nxVersionIn(tree.root);
  const tooOld = faultOfNxVersion(version);
  if (tooOld) throw new Error(`${tooOld} Nothing was written.`);
  const read = (path: string): string | undefined => textIn(tree, path);
  const { preset, notesFolder, targetName, singleTask } = options;
  const packs = [...(options.packs ?? []), ...(notesFolder === undefined ? [] : ['notes'])];
  try {
    const nxJson = withPlugin(tree.root, read('nx.json') ?? '{}\n', { targetName, singleTask });
    const files = [
      { path: 'nx.json', text: nxJson.text },
      ...scaffold((path) => (path === 'nx.json' ? nxJson.text : read(path)), {
        preset,
        packs,
        notesFolder,
        sync: options.sync,
        hooks: options.hooks,
        hooksIn: options.hooksIn,
      }),
      // Nx reports a project without any file as not found, in place of the executor's own message.
      { path: PLACEHOLDER, text: read(PLACEHOLDER) ?? '' },
    ];
    for (const { path, text } of files) if (text !== read(path)) tree.write(path, text);
    ignoreReports(tree);
    // Scaffolding only adds keys, and an earlier run may have added these.
    if (preset) setInConfig(tree, 'preset', preset);
    if (packs.includes('docs') && parse(read(CONFIG_FILE) ?? '')?.docs === false) setInConfig(tree, 'docs', true);
    const next = `nx run-many -t ${targetNameOf(nxJson.options)}${isNxBefore(version, 21, 4) ? ' --batch' : ''}`;
    return async () =>
      console.log([...hookNotes(tree.root, options), `${await filesFound(tree.root)} Next, run: ${next}`].join('\n'));
  } catch (error) {
    throw forNx(error);
  }
}

function textIn(tree: Tree, path: string): string | undefined {
  const bytes = tree.read(path);
  if (bytes && !isUtf8(bytes))
    throw new InputError({ file: path, message: 'Cannot add to this file: it is not UTF-8' });
  return bytes?.toString();
}

function setInConfig(tree: Tree, key: string, value: unknown): void {
  const before = textIn(tree, CONFIG_FILE) ?? '{}\n';
  const text = applyEdits(before, modify(before, [key], value, {}));
  if (text !== before) tree.write(CONFIG_FILE, text);
}

/** Git reads the file as bytes, so those that are there stay, whatever their encoding. */
function ignoreReports(tree: Tree): void {
  const bytes = tree.read('.gitignore') ?? Buffer.alloc(0);
  const text = bytes.toString();
  if (text.split('\n').some((line) => line.trim().replace(/^\/|\/$/g, '') === REPORTS_FOLDER)) return;
  const lineEnd = text.includes('\r\n') ? '\r\n' : '\n';
  const added = `${text === '' || text.endsWith('\n') ? '' : lineEnd}${REPORTS_FOLDER}${lineEnd}`;
  tree.write('.gitignore', Buffer.concat([bytes, Buffer.from(added)]));
}

async function filesFound(root: string): Promise<string> {
  const session = openSession({ root, record: true, customRules: false });
  const { accepted } = await session.trace(session.discover().subjects);
  return `agentlint found ${counted(accepted.length, 'file')} to check.`;
}
