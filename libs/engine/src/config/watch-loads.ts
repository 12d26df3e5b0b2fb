import fs from 'node:fs';
import { isAbsolute, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import { lazy } from '@agentlint/syntax';

type Listener = (absolutePath: string) => void;
type Call = (this: unknown, target: unknown, ...rest: unknown[]) => unknown;

const READERS = ['access', 'exists', 'lstat', 'open', 'opendir', 'readdir', 'readFile', 'stat'];

let listener: Listener | undefined;

// The wrappers stay once they are set, since a module keeps the functions that it found when it loaded.
const installWrappers = lazy((): true => {
  const nodeModule = require('node:module') as typeof import('node:module');
  for (const name of READERS) {
    wrap(fs, name, pathOf);
    wrap(fs, `${name}Sync`, pathOf);
    wrap(fs.promises, name, pathOf);
  }
  wrap(nodeModule.prototype, 'require', (specifier, parent) => {
    const { filename } = parent as NodeJS.Module;
    if (typeof specifier !== 'string' || nodeModule.isBuiltin(specifier)) return undefined;
    try {
      return nodeModule.createRequire(filename).resolve(specifier);
    } catch {
      // An optional file that is not there yet.
      return specifier.startsWith('.') || isAbsolute(specifier) ? resolve(filename, '..', specifier) : undefined;
    }
  });
  nodeModule.syncBuiltinESMExports();
  return true;
});

/** Tells `seen` of each path that the work requires, reads or looks for. Without `seen`, an outer watch pauses. */
export function watchLoads<T>(seen: Listener | undefined, work: () => T): T {
  installWrappers();
  const outer = listener;
  listener = seen;
  try {
    return work();
  } finally {
    listener = outer;
  }
}

function wrap(owner: object, name: string, pathIn: (target: unknown, self: unknown) => string | undefined): void {
  const functions = owner as Record<string, Call | undefined>;
  const original = functions[name];
  if (!original) return;
  const wrapper: Call = function (target, ...rest) {
    const seen = listener;
    if (seen) {
      watchLoads(undefined, () => {
        const path = pathIn(target, this);
        if (path !== undefined) seen(path);
      });
    }
    return original.call(this, target, ...rest);
  };
  functions[name] = Object.defineProperties(wrapper, Object.getOwnPropertyDescriptors(original));
}

function pathOf(target: unknown): string | undefined {
  if (target instanceof URL) return target.protocol === 'file:' ? fileURLToPath(target) : undefined;
  return typeof target === 'string' || Buffer.isBuffer(target) ? resolve(target.toString()) : undefined;
}
