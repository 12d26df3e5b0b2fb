import { childOf } from '@agentlint/engine';
import { lazy, quote, rangeOf, type Range } from '@agentlint/syntax';
import { facadeOf } from '../facade';
import type { ModuleContext } from './define';

export interface InternalImport {
  readonly range: Range;
  readonly isFromCore: boolean;
  /** Such as `'split' from 'kit.text'`. */
  readonly what: string;
}

const DECLARATION_MODULES = /schema|models|types|protocol|constants|enums/;
const TYPE_OR_CONSTANT = lazy(() => /^(?:_*\p{Lu}|__\w+__$)/u);

/** What an interface file takes from behind the facade, other than types and constants. */
export function internalImports({ whole, file, module }: ModuleContext): InternalImport[] {
  const { interfaceFiles } = whole.settings;
  if (!interfaceFiles.includes(file)) return [];
  const open = [...interfaceFiles, whole.derive(facadeOf).file];
  const isOpen = (path: string): boolean =>
    path === '' || DECLARATION_MODULES.test(path) || open.includes(whole.fileFor(path) ?? `${path}.py`);

  return module.imports.flatMap((imported) => {
    const target = imported.forTypes ? undefined : whole.targetOf(imported, file);
    if (target === undefined || isOpen(target)) return [];
    const isOpenModule = (name: string): boolean =>
      whole.fileFor(childOf(target, name)) !== undefined && isOpen(childOf(target, name));
    const names = imported.names.filter((name) => !TYPE_OR_CONSTANT().test(name) && !isOpenModule(name));
    if (names.length === 0 && imported.names.length > 0) return [];
    const from = quote('.'.repeat(imported.level) + imported.module);
    const what = names.length > 0 ? `${names.map(quote).join(', ')} from ${from}` : from;
    return [{ range: rangeOf(imported), isFromCore: whole.isInCore(target), what }];
  });
}
