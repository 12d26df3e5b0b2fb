import { readFileSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { Script } from 'node:vm';

const loaded: { readonly path: string; readonly source: Buffer; readonly script: Script }[] = [];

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
  let saved: Buffer;
  try {
    saved = readFileSync(path);
  } catch {
    return undefined;
  }
  const header = headerFor(source);
  const end = header.length + source.length;
  const isCurrent =
    header.equals(saved.subarray(0, header.length)) && source.equals(saved.subarray(header.length, end));
  return isCurrent ? saved.subarray(end) : undefined;
}

/** Releases of Node patch V8 without changing the version that V8 compares. */
function headerFor(source: Buffer): Buffer {
  const header = `${process.version} ${process.platform} ${process.arch} ${source.length}\n`;
  // V8 copies bytecode that does not start at a multiple of eight bytes.
  return Buffer.from(' '.repeat(8 - ((header.length + source.length) % 8)) + header);
}
