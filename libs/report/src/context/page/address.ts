import type { PageData } from './data';
import type { Choice } from './heat-map';

export interface View {
  readonly choice?: Choice;
  readonly filter: string;
  readonly troubledOnly: boolean;
}

export interface Address {
  /** `notice` says what the address asks for and the page lacks. */
  read(): View & { readonly notice: string };
  write(view: View): void;
}

/** The view as the part of the address after `#`. */
export function createAddress({ rows, tools, chosen }: PageData): Address {
  return {
    read() {
      const asked = new URLSearchParams(location.hash.slice(1));
      const wanted = asked.get('package')?.replace(/^\.\/|\/+$/g, '') || chosen;
      const tool = asked.get('tool');
      const row =
        rows.findLast(({ directory }) => `${wanted}/`.startsWith(`${directory}/`)) ??
        rows.find(({ directory }) => directory === '.');
      const column = tools.findIndex(({ id }) => id === tool);
      const firstInUse = Math.max(0, row?.cells.findIndex(({ inUse }) => inUse) ?? 0);
      const lacking = [
        row?.directory !== wanted &&
          `The package '${wanted}' is not on this page, so this is the nearest one above it.`,
        tool && column < 0 && `The tool '${tool}' is not on this page.`,
      ];
      return {
        choice: row && { row, column: column < 0 ? firstInUse : column },
        filter: asked.get('filter') ?? '',
        troubledOnly: asked.has('problems'),
        notice: lacking.filter(Boolean).join(' '),
      };
    },
    write({ choice, filter, troubledOnly }) {
      const address = new URLSearchParams({
        ...(choice && { package: choice.row.directory, tool: tools[choice.column]?.id ?? '' }),
        ...(filter && { filter }),
        ...(troubledOnly && { problems: '1' }),
      });
      try {
        history.replaceState(null, '', `#${address}`);
      } catch {
        // A sandboxed frame, as some CI viewers use, may not change its address.
      }
    },
  };
}
