import { rangeOf, stringsOf, valueAt, type Node } from '@agentlint/syntax';
import type { ModePermission } from './types';

/** The mode that a setting such as `a.b` chooses. `lifting` has the values that take a safeguard away. */
export function modesAt(
  data: Node | undefined,
  setting: string,
  lifting: Readonly<Record<string, ModePermission['lifts']>> = {},
): ModePermission[] {
  return stringsOf(valueAt(data, ...setting.split('.'))).map((node) => ({
    type: 'mode',
    setting,
    text: node.value,
    lifts: Object.hasOwn(lifting, node.value) ? lifting[node.value] : undefined,
    ...rangeOf(node),
  }));
}
