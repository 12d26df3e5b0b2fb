import type { GeneratorCallback, Tree } from '@nx/devkit';
import { applyEdits, modify } from 'jsonc-parser';
import {
  CONFIG_FILE,
  counted,
  formatFailures,
  InputError,
  openSession,
  scaffold,
  type ScaffoldOptions,
} from '@agentlint/api';
import { withPlugin } from './nx-json';
import { faultOfNxVersion, needsBatchFlag, nxVersionIn } from './nx-package';
import { targetNameOf, type PluginOptions } from './options';
import { WORKSPACE_PROJECT } from './own-projects';
import { REPORTS_FOLDER } from './plan/types';

const PLACEHOLDER = `${WORKSPACE_PROJECT.root}/.gitkeep`;

export default async function init(tree: Tree, options: ScaffoldOptions & PluginOptions): Promise<GeneratorCallback> {
  const version = nxVersionIn(tree.root);
  const tooOld = faultOfNxVersion(version);
  if (tooOld) throw new Error(`${tooOld} Nothing was written.`);
  const read = (path: string): string | undefined => tree.read(path, 'utf8') ?? undefined;
  const { preset, packs, notesFolder, targetName, singleTask } = options;
  try {
    const nxJson = withPlugin(tree.root, read('nx.json') ?? '{}\n', { targetName, singleTask });
    const files = [
      ...scaffold(read, { preset, packs, notesFolder }),
      { path: 'nx.json', text: nxJson.text },
      { path: '.gitignore', text: withReportsIgnored(read('.gitignore') ?? '') },
      // Nx reports a project without any file as not found, in place of the executor's own message.
      { path: PLACEHOLDER, text: read(PLACEHOLDER) ?? '' },
    ];
    for (const { path, text } of files) if (text !== read(path)) tree.write(path, text);
    const config = preset && withPreset(read(CONFIG_FILE) ?? '{}\n', preset);
    if (config && config !== read(CONFIG_FILE)) tree.write(CONFIG_FILE, config);
    const next = `nx run-many -t ${targetNameOf(nxJson.options)}${needsBatchFlag(version) ? ' --batch' : ''}`;
    return async () => console.log(`${await filesFound(tree.root)} Next, run: ${next}`);
  } catch (error) {
    throw error instanceof InputError ? new Error(formatFailures(error.failures).trimEnd()) : error;
  }
}

/** Scaffolding only adds keys, and an earlier run has added this one. */
function withPreset(text: string, preset: string): string {
  return applyEdits(text, modify(text, ['preset'], preset, {}));
}

function withReportsIgnored(text: string): string {
  if (text.split('\n').some((line) => line.trim().replace(/^\/|\/$/g, '') === REPORTS_FOLDER)) return text;
  const lineEnd = text.includes('\r\n') ? '\r\n' : '\n';
  return `${text}${text === '' || text.endsWith('\n') ? '' : lineEnd}${REPORTS_FOLDER}${lineEnd}`;
}

async function filesFound(root: string): Promise<string> {
  const session = openSession({ root, record: true, customRules: false });
  const { accepted } = await session.trace(session.discover().subjects);
  return `agentlint found ${counted(accepted.length, 'file')} to check.`;
}
