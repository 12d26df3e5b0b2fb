import fs from 'node:fs';
import { isAbsolute, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import { lazy } from '@agentlint/syntax';
import { TYPESCRIPT_ENDINGS } from './typescript';

type Listener = (absolutePath: string) => void;
type Call = (this: unknown, ...args: unknown[]) => unknown;

const READERS = ['access', 'exists', 'lstat', 'open', 'opendir', 'readdir', 'readFile', 'readlink', 'stat'];
/** What `require` tries after a path. */
const ENDINGS = [
  '',
  '.js',
  '.json',
  '.node',
  ...TYPESCRIPT_ENDINGS,
  '/package.json',
  '/index.js',
  '/index.json',
  '/index.ts',
];

let listener: Listener | undefined;

// The wrappers stay once they are set, since a module keeps the functions that it found when it loaded.
const installWrappers = lazy((): true => {
  const nodeModule = require('node:module') as typeof import('node:module');
  for (const name of READERS) {
    wrap(fs, name, pathsOf);
    wrap(fs, `${name}Sync`, pathsOf);
    wrap(fs.promises, name, pathsOf);
  }
  wrap(nodeModule.prototype, 'require', ([specifier], parent) => {
    const { filename } = parent as NodeJS.Module;
    if (typeof specifier !== 'string' || nodeModule.isBuiltin(specifier)) return [];
    try {
      return [nodeModule.createRequire(filename).resolve(specifier)];
    } catch {
      // An optional file that is not there yet.
      const isPath = specifier.startsWith('.') || isAbsolute(specifier);
      return isPath ? ENDINGS.map((ending) => resolve(filename, '..', specifier + ending)) : [];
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

function wrap(owner: object, name: string, pathsIn: (args: unknown[], self: unknown) => string[]): void {
  const functions = owner as Record<string, Call | undefined>;
  const original = functions[name];
  if (!original) return;
  const wrapper: Call = function (...args) {
    const seen = listener;
    if (seen) watchLoads(undefined, () => pathsIn(args, this).forEach((path) => seen(path)));
    return original.apply(this, args);
  };
  functions[name] = Object.defineProperties(wrapper, Object.getOwnPropertyDescriptors(original));
}

function pathsOf([target, options]: unknown[]): string[] {
  const given = target instanceof URL && target.protocol === 'file:' ? fileURLToPath(target) : target;
  if (typeof given !== 'string' && !Buffer.isBuffer(given)) return [];
  const path = resolve(given.toString());
  return (options as { recursive?: boolean } | null | undefined)?.recursive ? withFoldersBelow(path) : [path];
}

function withFoldersBelow(path: string): string[] {
  const entries = fs.statSync(path, { throwIfNoEntry: false })?.isDirectory()
    ? fs.readdirSync(path, { withFileTypes: true })
    : [];
  return [
    path,
    ...entries.flatMap((entry) => (entry.isDirectory() ? withFoldersBelow(resolve(path, entry.name)) : [])),
  ];
}
