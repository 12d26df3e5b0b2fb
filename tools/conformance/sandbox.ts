import { spawnSync } from 'node:child_process';
import fs from 'node:fs';
import { join } from 'node:path';
import { RUNTIME } from './runtime';

export interface Mounts {
  readonly readable: readonly string[];
  readonly writable: readonly string[];
}

export interface Sandbox {
  readonly description: string;
  /** The program and arguments to put before a command. */
  prefix(mounts: Mounts): [string, ...string[]];
}

export const SYSTEM_PATH = '/usr/bin:/bin:/usr/sbin:/sbin';

const SYSTEM = [
  // Copilot does not start without root certificates, even offline.
  '/etc/ssl/certs',
  ...'/usr /bin /sbin /lib /lib64'.split(' '),
  ...['passwd', 'group', 'hosts', 'nsswitch.conf', 'ld.so.cache', 'alternatives'].map((name) => `/etc/${name}`),
];

/** The tools would read these if they could see the disk. */
const MACHINE_SETTINGS = ['claude-code', 'codex', 'gemini-cli', 'opencode', 'github-copilot'].map(
  (name) => `/etc/${name}`,
);

const bubblewrap = (program: string): Sandbox => ({
  description: 'network, processes and disk (bubblewrap)',
  prefix: ({ readable, writable }) => [
    program,
    ...'--unshare-all --die-with-parent --new-session --cap-drop ALL'.split(' '),
    // As `nobody`, so that a run by root shows what an ordinary user gets.
    ...'--uid 65534 --gid 65534'.split(' '),
    ...'--proc /proc --dev /dev --tmpfs /tmp'.split(' '),
    ...[...SYSTEM, ...readable].flatMap((path) => ['--ro-bind-try', path, path]),
    ...writable.flatMap((path) => ['--bind', path, path]),
  ],
});

const UNSHARE: Sandbox = {
  description: 'network and processes, but not the disk (unshare)',
  prefix: () => [
    'unshare',
    ...(process.getuid?.() === 0 ? [] : ['--map-root-user']),
    ...'--net --pid --fork --kill-child --mount-proc'.split(' '),
    'sh',
    '-c',
    'ip link set lo up && exec "$@"',
    'sh',
  ],
};

let found: Sandbox | undefined;

/** The best isolation that works here. Throws where there is none. */
export function sandbox(): Sandbox {
  if (found) return found;
  const candidates = [bubblewrap(join(RUNTIME, 'bin/bwrap')), bubblewrap('bwrap')];
  if (!MACHINE_SETTINGS.some((path) => fs.existsSync(path))) candidates.push(UNSHARE);
  const refusals: string[] = [];
  for (const candidate of candidates) {
    const [program, ...args] = candidate.prefix({ readable: [], writable: [] });
    const trial = spawnSync(program, [...args, 'true'], { env: { PATH: SYSTEM_PATH }, encoding: 'utf8' });
    if (trial.status === 0) return (found = candidate);
    refusals.push(trial.error?.message ?? trial.stderr.trim());
  }
  throw new Error(`No tool is run without isolation, which needs Linux with bubblewrap:\n${refusals.join('\n')}`);
}
