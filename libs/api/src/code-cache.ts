import { readFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { Script } from 'node:vm';

/** What has been run, by the path of its bytecode. The build saves their state after a sample run. */
export const scripts = new Map<string, Script>();

/**
 * Runs the function in `NAME.code.js` in place of the module `NAME.js`, with the bytecode that the build saved beside
 * it: compiling is half of a short run. Another version of Node refuses the bytecode, and compiles as usual.
 */
export function runCached(module: NodeJS.Module, require: NodeJS.Require): void {
  const stem = module.filename.slice(0, -'.js'.length);
  const [filename, bytecode] = [`${stem}.code.js`, `${stem}.code.bin`];
  const script = new Script(readFileSync(filename, 'utf8'), { filename, cachedData: savedAt(bytecode) });
  scripts.set(bytecode, script);
  const run = script.runInThisContext() as (...args: unknown[]) => void;
  run(module.exports, require, module, module.filename, dirname(module.filename));
}

function savedAt(path: string): Buffer | undefined {
  try {
    return readFileSync(path);
  } catch {
    return undefined;
  }
}
