import type { SourceFile } from '@agentlint/engine';
import { headerOf } from '@agentlint/harness/markdown/header';
import { valueAt, type Node } from '@agentlint/syntax';

export function fieldOf(file: SourceFile, key: string): Node | undefined {
  return valueAt(headerOf(file).fields, key);
}

export function isAlwaysApplied(file: SourceFile): boolean {
  const flag = fieldOf(file, 'alwaysApply');
  return flag?.type === 'boolean' && flag.value;
}

/** The `- item` lines straight under an empty `globs:` that are not indented. */
export function unindentedItems(file: SourceFile): number[] {
  const globs = fieldOf(file, 'globs');
  if (globs?.type !== 'null') return [];
  const item = /[^\n]*\n(?=- )/y;
  const starts: number[] = [];
  item.lastIndex = globs.start;
  while (item.test(file.text)) starts.push(item.lastIndex);
  return starts;
}
