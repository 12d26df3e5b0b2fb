import type { PythonFunction } from '@agentlint/syntax';
import { facadeOf, publicMethodsOf } from '../facade';
import type { ModuleContext } from './define';

/** The facade's public methods, if this is its file. */
export function facadeMethods({ whole, file, module }: ModuleContext): PythonFunction[] {
  const facade = module.classes.length > 0 ? whole.derive(facadeOf) : undefined;
  return facade?.file === file && facade.definition ? publicMethodsOf(facade.definition) : [];
}
