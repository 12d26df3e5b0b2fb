import fs from 'node:fs';
import { dirname } from 'node:path';
import { pathToFileURL } from 'node:url';
import { lazy } from '@agentlint/syntax';
import type { Resolver } from './this-copy';

interface Compilable {
  _compile(code: string, file: string): void;
}

interface Loader extends Resolver {
  readonly _extensions: Record<string, ((module: Compilable, file: string) => void) | undefined>;
}

const sucrase = lazy(() => require('sucrase') as typeof import('sucrase'));
const vm = lazy(() => require('node:vm') as typeof import('node:vm'));

export const TYPESCRIPT_ENDINGS = ['.ts', '.cts', '.mts'];

/** TypeScript imports a file by the name that its output would have. */
export function sourceOf(specifier: string): string {
  return specifier.replace(/\.([cm]?)js$/, '.$1ts');
}

/**
 * Lets `require` load TypeScript while the work runs, alike on every release of Node. The hooks are private, since
 * Node 20 has no public one, and are taken out again because the host may have its own.
 */
export function withTypeScript<T>(work: () => T): T {
  const loader = require('node:module') as Loader;
  const { _extensions: extensions, _resolveFilename: resolve } = loader;
  const before = { ...extensions };
  for (const ending of TYPESCRIPT_ENDINGS) extensions[ending] = (module, file) => module._compile(compile(file), file);
  loader._resolveFilename = function (request, ...rest): string {
    try {
      return resolve.call(this, request, ...rest);
    } catch (error) {
      try {
        return resolve.call(this, sourceOf(request), ...rest);
      } catch {
        throw error;
      }
    }
  };
  try {
    return work();
  } finally {
    loader._resolveFilename = resolve;
    for (const ending of TYPESCRIPT_ENDINGS) {
      if (before[ending]) extensions[ending] = before[ending];
      else delete extensions[ending];
    }
  }
}

/** To CommonJS, with each line where it was. */
function compile(file: string): string {
  const { code } = sucrase().transform(fs.readFileSync(file, 'utf8'), {
    transforms: ['typescript', 'imports'],
    disableESTransforms: true,
    filePath: file,
  });
  return withoutImportMeta(code, file);
}

/** The words may also stand in a string. They are code where V8 refuses them. */
function withoutImportMeta(code: string, file: string): string {
  const meta = `(${JSON.stringify({ url: pathToFileURL(file).href, filename: file, dirname: dirname(file) })})`;
  const others = (part: string): string => part.replaceAll('import.meta', 'meta');
  return code.replaceAll('import.meta', (words, at: number) => {
    try {
      vm().compileFunction(others(code.slice(0, at)) + words + others(code.slice(at + words.length)));
      return words;
    } catch {
      return `Object${meta}`;
    }
  });
}
