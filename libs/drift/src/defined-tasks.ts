import { nameOf } from '@agentlint/engine';
import { entriesOf, parseJson, stringAt, valueAt, type Node } from '@agentlint/syntax';
import { readJustfile, readMakefile } from './task-files';

export interface DefinedTasks {
  readonly runners: readonly string[];
  readonly noun: 'script' | 'target';
  readonly names: readonly string[];
  readonly project?: string;
}

const keysAt = (data: Node | undefined, ...keys: string[]): string[] =>
  entriesOf(valueAt(data, ...keys)).map(({ key }) => key);

/** What a command can name of one file. Undefined where the file's name shows that it defines nothing. */
export function definedTasks(path: string, text: () => string): DefinedTasks | undefined {
  const name = nameOf(path);
  if (/^(?:(?:GNU)?[Mm]akefile|.*\.mk)$/.test(name))
    return { runners: ['make'], noun: 'target', names: readMakefile(text()).names };
  if (/^(?:\.?justfile|.*\.just)$/i.test(name))
    return { runners: ['just'], noun: 'target', names: readJustfile(text()).names };
  if (name !== 'package.json' && name !== 'project.json') return undefined;
  const data = jsonIn(text());
  const project = stringAt(data, 'name')?.value;
  if (name === 'project.json') return { runners: ['nx'], noun: 'target', names: keysAt(data, 'targets'), project };
  const names = [...keysAt(data, 'scripts'), ...keysAt(data, 'nx', 'targets')];
  return { runners: ['npm', 'pnpm', 'yarn', 'bun', 'turbo', 'nx'], noun: 'script', names, project };
}

function jsonIn(text: string): Node | undefined {
  try {
    return parseJson(text, 'jsonc').data;
  } catch {
    // Past a limit, and not ours to report.
    return undefined;
  }
}
