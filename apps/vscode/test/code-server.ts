import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { delimiter, dirname, isAbsolute, join } from 'node:path';
import { createInterface } from 'node:readline';
import { writeTree } from '@agentlint/testing';

const PROGRAM = process.env.CODE_SERVER ?? 'code-server';
// conda-forge's launcher takes the first Node on the PATH, and extensions start only under the one beside it.
const PATH = [...(isAbsolute(PROGRAM) ? [dirname(PROGRAM)] : []), process.env.PATH].join(delimiter);

const SETTINGS = {
  'telemetry.telemetryLevel': 'off',
  'extensions.autoCheckUpdates': false,
  'extensions.autoUpdate': false,
  'json.schemaDownload.enable': false,
  'chat.disableAIFeatures': true,
  'git.enabled': false,
  'files.autoSave': 'off',
  'workbench.startupEditor': 'none',
  'workbench.enableExperiments': false,
  'workbench.secondarySideBar.defaultVisibility': 'hidden',
  'security.workspace.trust.startupPrompt': 'never',
};

/** Starts an editor on loopback, with this extension alone. All its state is in `home`. */
export async function startCodeServer(home: string, vsix: string): Promise<{ url: string; stop(): Promise<void> }> {
  writeTree(home, { files: { 'data/User/settings.json': SETTINGS, 'config.yaml': 'auth: none\n' } });
  const state = [
    '--config',
    join(home, 'config.yaml'),
    '--user-data-dir',
    join(home, 'data'),
    '--extensions-dir',
    join(home, 'extensions'),
  ];
  // An empty gallery keeps it from asking a marketplace about the extension.
  const env = { ...process.env, PATH, EXTENSIONS_GALLERY: '{}', XDG_DATA_HOME: home, XDG_CONFIG_HOME: home };
  try {
    execFileSync(PROGRAM, [...state, '--install-extension', vsix], { env });
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code !== 'ENOENT') throw error;
    throw new Error('This test needs code-server: put it on the PATH, or set CODE_SERVER to its path.', {
      cause: error,
    });
  }

  const local = ['--bind-addr', '127.0.0.1:0', '--disable-telemetry', '--disable-update-check', '--disable-proxy'];
  const server = spawn(PROGRAM, [...state, ...local], { env, detached: true, stdio: ['ignore', 'pipe', 'inherit'] });
  const exited = once(server, 'exit');
  const stop = async (): Promise<void> => {
    // Its group holds the extension host and the language server too.
    if (server.pid && server.exitCode === null) process.kill(-server.pid, 'SIGKILL');
    await exited;
  };
  // In a group of its own, it would outlive a run that is interrupted.
  for (const signal of ['SIGINT', 'SIGTERM']) process.once(signal, () => void stop().finally(() => process.exit(1)));
  for await (const line of createInterface({ input: server.stdout })) {
    const [url] = /http:\/\/127\.0\.0\.1:\d+/.exec(line) ?? [];
    if (!url) continue;
    setImmediate(() => server.stdout.resume());
    return { url, stop };
  }
  throw new Error('code-server ended before it listened.');
}
