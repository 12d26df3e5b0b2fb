import fs from 'node:fs';
import { join } from 'node:path';

export interface Resolver {
  _resolveFilename(this: unknown, request: string, ...rest: unknown[]): string;
}

let isOffered = false;

/**
 * Makes `require('agentlint')` give the running copy where no copy is installed, as under the editor's own. `entry` is
 * the library as it is built. Node 20 has no public hook for `require`.
 */
export function offerThisCopy(entry = join(__dirname, 'index.js')): void {
  if (isOffered || !fs.existsSync(entry)) return;
  isOffered = true;
  const resolver = require('node:module') as Resolver;
  const resolve = resolver._resolveFilename;
  resolver._resolveFilename = function (request, ...rest): string {
    try {
      return resolve.call(this, request, ...rest);
    } catch (error) {
      if (request === 'agentlint' && (error as NodeJS.ErrnoException).code === 'MODULE_NOT_FOUND') return entry;
      throw error;
    }
  };
}
