import { execFile } from 'node:child_process';
import fs from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { writeTree, type ExampleTree } from '@agentlint/api';
import { buildSync } from 'esbuild';
import { CACHE } from './cache';
import type { Job } from './inside/job';
import { install } from './install';
import { markers } from './markers';
import type { Observation, RunOptions, ToolName } from './observation';
import { nodePrefix } from './runtime';
import { sandbox, SYSTEM_PATH } from './sandbox';
import { refuseUnsafe } from './unsafe-trees';

let bundle: string | undefined;

/** One file, since the repository is not visible in the sandbox. */
function insideProgram(): string {
  const entryPoints = [join(__dirname, 'inside/main.ts')];
  bundle ??= buildSync({ entryPoints, bundle: true, platform: 'node', write: false }).outputFiles[0]?.text;
  return bundle ?? '';
}

/** Starts the real tool in a copy of the tree, isolated. Rejects where the run hangs or cannot be isolated. */
export async function observe(
  tool: ToolName,
  version: string,
  tree: ExampleTree,
  options: RunOptions = {},
): Promise<Observation> {
  refuseUnsafe(tool, tree);
  const node = nodePrefix();
  const isolation = sandbox();
  const installed = install(tool, version);
  const unpacked = join(CACHE, 'unpacked', `${tool}-${version}`);
  const scratch = fs.realpathSync(fs.mkdtempSync(join(tmpdir(), 'conformance-')));
  const [root, home, log] = [join(scratch, 'tree'), join(scratch, 'home'), join(scratch, 'marks.log')];
  const texts = Object.entries(tree.files).filter((file): file is [string, string] => typeof file[1] === 'string');
  const job: Job = { tool, version, options, texts, installed, unpacked, scratch, root, home, log };
  try {
    for (const folder of [unpacked, home, join(scratch, 'tmp'), join(root, options.cwd ?? '.')]) {
      fs.mkdirSync(folder, { recursive: true });
    }
    writeTree(root, tree);
    writeTree(join(scratch, 'bin'), markers(log, options.programs));
    writeTree(scratch, { files: { 'job.json': job, 'inside.cjs': insideProgram(), 'marks.log': '' } });
    const [program, ...args] = isolation.prefix({ readable: [node, installed], writable: [scratch, unpacked] });
    const { stdout } = await promisify(execFile)(
      program,
      [...args, join(node, 'bin/node'), join(scratch, 'inside.cjs'), join(scratch, 'job.json')],
      { cwd: scratch, env: { PATH: SYSTEM_PATH }, maxBuffer: Infinity },
    ).catch((error: Error & { stderr?: string }) => {
      throw new Error(`${tool} ${version} could not be observed: ${error.stderr?.trim() || error.message}`);
    });
    return JSON.parse(stdout) as Observation;
  } finally {
    fs.rmSync(scratch, { recursive: true, force: true, maxRetries: 3 });
  }
}
