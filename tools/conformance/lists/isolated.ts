import { spawnSync } from 'node:child_process';
import fs from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { CACHE } from '../cache';
import { install } from '../install';
import type { ToolName } from '../observation';
import { nodePrefix } from '../runtime';
import { sandbox, SYSTEM_PATH } from '../sandbox';

const TIME_LIMIT_MS = 180_000;

/** What a shell script prints that has the tool on its PATH. It runs isolated, in an empty home. `$INSTALLED` is the tool's folder. */
export function printedBy(tool: ToolName, version: string, script: string): string {
  const [node, installed] = [nodePrefix(), install(tool, version)];
  const unpacked = join(CACHE, 'unpacked', `${tool}-${version}`);
  const home = fs.realpathSync(fs.mkdtempSync(join(tmpdir(), 'conformance-')));
  try {
    fs.mkdirSync(unpacked, { recursive: true });
    const [program, ...args] = sandbox().prefix({ readable: [node, installed], writable: [home, unpacked] });
    const PATH = [join(installed, 'node_modules/.bin'), join(node, 'bin'), SYSTEM_PATH].join(':');
    const { status, stdout, stderr, error } = spawnSync(program, [...args, 'sh', '-ec', script], {
      cwd: home,
      env: { PATH, HOME: home, INSTALLED: installed, XDG_CACHE_HOME: unpacked, NO_COLOR: '1' },
      encoding: 'utf8',
      maxBuffer: Infinity,
      timeout: TIME_LIMIT_MS,
    });
    if (status !== 0) throw new Error(`'${script}' failed: ${error?.message ?? stderr.trim()}`);
    return stdout;
  } finally {
    fs.rmSync(home, { recursive: true, force: true, maxRetries: 3 });
  }
}
