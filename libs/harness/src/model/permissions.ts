import { rangeOf, remembering, stringsOf, valueAt, type Node } from '@agentlint/syntax';
import type { ModePermission } from './types';

const keysOf = remembering(100, (setting): readonly string[] => setting.split('.'));

/** The mode that a setting such as `a.b` chooses, or one for each item of its list. `lifting` has the values that take a safeguard away. */
export function modesAt(
  data: Node | undefined,
  setting: string,
  lifting: Readonly<Record<string, ModePermission['lifts']>> = {},
): ModePermission[] {
  const written = valueAt(data, ...keysOf(setting));
  if (!written) return [];
  const nodes = written.type === 'boolean' ? [{ ...written, value: String(written.value) }] : stringsOf(written);
  return nodes.map((node) => ({
    type: 'mode',
    setting,
    text: node.value,
    lifts: Object.hasOwn(lifting, node.value) ? lifting[node.value] : undefined,
    ...rangeOf(node),
  }));
}
