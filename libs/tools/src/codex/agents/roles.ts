import { entriesOf, stringAt, valueAt, type Entry, type Node, type StringNode } from '@agentlint/syntax';

export const CONFIG = '.codex/config.toml';

export interface Role extends Entry {
  /** From `.codex/`. */
  readonly file: StringNode | undefined;
}

/** The tables `[agents.NAME]` of a config. */
export function rolesIn(config: Node | undefined): Role[] {
  return entriesOf(valueAt(config, 'agents'))
    .filter(({ value }) => value.type === 'map')
    .map((entry) => ({ ...entry, file: stringAt(entry.value, 'config_file') }));
}
