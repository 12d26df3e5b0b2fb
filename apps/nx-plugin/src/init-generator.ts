import { createRequire } from 'node:module';
import { join } from 'node:path';
import type { GeneratorCallback, Tree } from '@nx/devkit';
import { counted, formatFailures, InputError, openSession, scaffold, type ScaffoldOptions } from '@agentlint/api';
import { withPlugin } from './nx-json';
import { targetNameOf, type PluginOptions } from './options';
import { REPORTS_FOLDER, WORKSPACE_PROJECT_ROOT } from './plan/types';

const OLDEST_NX = [22, 7] as const;
const PLACEHOLDER = `${WORKSPACE_PROJECT_ROOT}/.gitkeep`;

export default async function init(tree: Tree, options: ScaffoldOptions & PluginOptions): Promise<GeneratorCallback> {
  checkNxVersion(installedNxVersion(tree.root));
  const read = (path: string): string | undefined => tree.read(path, 'utf8') ?? undefined;
  const { preset, packs, notesFolder, targetName, singleTask } = options;
  try {
    const nxJson = withPlugin(read('nx.json') ?? '{}\n', { targetName, singleTask });
    const files = [
      ...scaffold(read, { preset, packs, notesFolder }),
      { path: 'nx.json', text: nxJson.text },
      { path: '.gitignore', text: withReportsIgnored(read('.gitignore') ?? '') },
      // Nx reports a project without any file as not found, in place of the executor's own message.
      { path: PLACEHOLDER, text: read(PLACEHOLDER) ?? '' },
    ];
    for (const { path, text } of files) if (text !== read(path)) tree.write(path, text);
    const target = targetNameOf(nxJson.options);
    return async () => console.log(`${await filesFound(tree.root)} Next, run: nx run-many -t ${target}`);
  } catch (error) {
    throw error instanceof InputError ? new Error(formatFailures(error.failures).trimEnd()) : error;
  }
}

export function checkNxVersion(version: string | undefined): void {
  const [major = Infinity, minor = 0] = version?.split('.').map(Number) ?? [];
  // A build of Nx from a pull request is numbered 0.0.0.
  if (major === 0 || major > OLDEST_NX[0] || (major === OLDEST_NX[0] && minor >= OLDEST_NX[1])) return;
  throw new Error(
    `agentlint needs Nx ${OLDEST_NX.join('.')} or later, and this workspace has ${version}. Nothing was written. ` +
      `Run 'nx migrate latest' first, or use the agentlint command, which needs no Nx.`,
  );
}

function installedNxVersion(root: string): string | undefined {
  try {
    return (createRequire(join(root, 'package.json'))('nx/package.json') as { version: string }).version;
  } catch {
    return undefined;
  }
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
