import { compareText, nameOf } from '@agentlint/engine';
import type { PythonClass, PythonFunction } from '@agentlint/syntax';
import { INIT_FILE } from './location';
import { isTest, type PythonPackage } from './package';

/** `unknown` where a file that cannot be read or parsed may hold it. */
export type Facade =
  | { readonly status: 'found'; readonly file: string; readonly definition: PythonClass }
  | { readonly status: 'missing' | 'unknown'; readonly file?: undefined; readonly definition?: undefined };

export const FEWEST_FACADE_METHODS = 3;

export const publicMethodsOf = ({ methods }: PythonClass): PythonFunction[] =>
  methods.filter(({ name }) => !name.startsWith('_'));

/** A view for `derive`. */
export function facadeOf(whole: PythonPackage): Facade {
  const { facadeClass } = whole.settings;
  return facadeClass === undefined ? mostProminent(whole) : named(facadeClass, whole);
}

function named(name: string, whole: PythonPackage): Facade {
  const files = [...whole.files].filter((file) => whole.textOf(file)?.includes(name) ?? true);
  for (const file of files.toSorted((a, b) => Number(!mayHoldFacade(a, whole)) - Number(!mayHoldFacade(b, whole)))) {
    const definition = whole.moduleOf(file)?.classes.find((one) => one.name === name);
    if (definition) return { status: 'found', file, definition };
  }
  return { status: files.some((file) => !whole.moduleOf(file)) ? 'unknown' : 'missing' };
}

/** Every thread needs the answer, so only the files with enough `def`s to win are parsed. */
function mostProminent(whole: PythonPackage): Facade {
  const candidates = [...whole.files]
    .filter((file) => mayHoldFacade(file, whole))
    .map((file) => ({ file, most: mostMethodsIn(whole.textOf(file)) }))
    .sort((a, b) => b.most - a.most);
  let best: Facade = { status: 'missing' };
  let toMatch = FEWEST_FACADE_METHODS;
  let mostUnread = 0;
  for (const { file, most } of candidates) {
    if (most < toMatch) break;
    const module = whole.moduleOf(file);
    if (!module) mostUnread = Math.max(mostUnread, most);
    for (const definition of module?.classes ?? []) {
      // Overloads and a property's setter are one method.
      const count = new Set(publicMethodsOf(definition).map(({ name }) => name)).size;
      const winsTie = best.file === undefined || compareText(file, best.file) < 0;
      if (count > toMatch || (count === toMatch && winsTie))
        [best, toMatch] = [{ status: 'found', file, definition }, count];
    }
  }
  return mostUnread >= toMatch ? { status: 'unknown' } : best;
}

function mayHoldFacade(file: string, whole: PythonPackage): boolean {
  return !whole.isInCore(file) && !isTest(file) && nameOf(file) !== INIT_FILE;
}

function mostMethodsIn(text: string | undefined): number {
  if (text === undefined) return Number.MAX_SAFE_INTEGER;
  return text.includes('class') ? text.split(/\bdef\b/).length - 1 : 0;
}
