import { closeSync, openSync, readFileSync, readSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { Script } from 'node:vm';

const loaded: { readonly path: string; readonly source: Buffer; readonly script: Script }[] = [];
const piece = Buffer.allocUnsafeSlow(128 * 1024);

/**
 * Runs the function in `NAME.code.js` in place of the module `NAME.js`, with the bytecode that the build saved beside
 * it: compiling is a quarter of a short run.
 */
export function runCached(module: NodeJS.Module, require: NodeJS.Require): void {
  const stem = module.filename.slice(0, -'.js'.length);
  const [filename, path] = [`${stem}.code.js`, `${stem}.code.bin`];
  const source = readFileSync(filename);
  const script = new Script(source.toString('latin1'), { filename, cachedData: bytecodeFor(source, path) });
  loaded.push({ path, source, script });
  const run = script.runInThisContext() as (...args: unknown[]) => void;
  run(module.exports, require, module, module.filename, dirname(module.filename));
}

/** For the build, after a sample run. */
export function saveBytecode(): void {
  for (const { path, source, script } of loaded) {
    writeFileSync(path, Buffer.concat([headerFor(source), source, script.createCachedData()]));
  }
}

/**
 * V8 compares only the length of the source, so the saved file holds the source itself. Comparing that is faster than
 * loading a hash function.
 */
export function bytecodeFor(source: Buffer, path: string): Buffer | undefined {
  let saved: number | undefined;
  try {
    saved = openSync(path, 'r');
    const isCurrent = nextBytesEqual(saved, headerFor(source)) && nextBytesEqual(saved, source);
    // The bytecode is the rest of the file.
    return isCurrent ? readFileSync(saved) : undefined;
  } catch {
    return undefined;
  } finally {
    if (saved !== undefined) closeSync(saved);
  }
}

/** Reads a piece at a time, since fresh memory costs more than the reading. */
function nextBytesEqual(descriptor: number, expected: Buffer): boolean {
  for (let start = 0; start < expected.length; start += piece.length) {
    const part = expected.subarray(start, start + piece.length);
    if (!part.equals(piece.subarray(0, readSync(descriptor, piece, 0, part.length, null)))) return false;
  }
  return true;
}

/** Releases of Node patch V8 without changing the version that V8 compares. */
function headerFor(source: Buffer): Buffer {
  return Buffer.from(`${process.version} ${process.platform} ${process.arch} ${source.length}\n`);
}
