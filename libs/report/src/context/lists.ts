// What a tool has besides instructions, in the words that the tree and the page share.
import type { Place, ReportedContext, ReportedItems, ReportedPermission } from './types';

export const LISTED_FACETS = ['skills', 'agents', 'hooks', 'servers', 'permissions'] as const;

export interface Item extends Pick<Place, 'file' | 'line'> {
  readonly label: string;
  readonly detail?: string;
}

export interface ItemList {
  readonly title: string;
  readonly items: readonly Item[];
  /** The tool may have more, so an empty list does not mean none. */
  readonly isPartial: boolean;
}

const itemAt = ({ file, line }: Place, label: string, detail?: string): Item => ({
  label,
  detail: detail?.replace(/\s+/g, ' ').trim(),
  file,
  line,
});

function permissionItem(one: ReportedPermission): Item {
  if (one.type === 'mode') return itemAt(one, `${one.setting}: ${one.text}`);
  const { decision, tool, pattern, text, isConditional } = one;
  const rule = text.startsWith(`${tool}(`) ? text : pattern === undefined ? tool : `${tool}(${pattern})`;
  return itemAt(one, `${decision} ${rule}`, isConditional && 'on a further condition');
}

const ITEMS: { readonly [Facet in keyof ReportedItems]: (context: ReportedItems) => Item[] } = {
  skills: ({ skills }) => skills.map((one) => itemAt(one, one.name, one.description)),
  agents: ({ agents }) => agents.map((one) => itemAt(one, one.name, one.description)),
  hooks: ({ hooks }) =>
    hooks.map((one) => itemAt(one, [one.event, one.matcher].filter(Boolean).join(' '), one.command ?? one.type)),
  servers: ({ servers }) => servers.map((one) => itemAt(one, one.name, one.url ?? one.command)),
  permissions: ({ permissions }) => permissions.map(permissionItem),
};

export function listsOf(context: ReportedContext): ItemList[] {
  return LISTED_FACETS.map((facet) => ({
    title: facet.charAt(0).toUpperCase() + facet.slice(1),
    items: ITEMS[facet](context),
    isPartial: context.unknown.includes(facet),
  }));
}
