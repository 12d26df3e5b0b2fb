import type { PageCell, PageData, PageRow } from './data';
import type { createDetail } from './detail';
import type { createHeatMap } from './heat-map';
import type { Kit } from './kit';

/** Joins the filter, the sorting, the heat map and the pane, and keeps the choice in the address. */
export function startPage(kit: Kit, makeHeatMap: typeof createHeatMap, makeDetail: typeof createDetail): void {
  const { make, byId, figure, counted, excessOf } = kit;
  const data = JSON.parse(byId('data').textContent ?? '') as PageData;
  const [filter, troubledOnly] = [byId('filter'), byId('troubled')] as [HTMLInputElement, HTMLInputElement];
  const asked = new URLSearchParams(location.hash.slice(1));
  const BY_NAME = -1;
  let order = { column: BY_NAME, reversed: false };

  const showDetail = makeDetail(kit, data);
  const map = makeHeatMap(kit, data, (choice) => {
    showDetail(choice);
    if (!choice) return;
    const address = new URLSearchParams({ package: choice.row.directory, tool: data.tools[choice.column]?.id ?? '' });
    try {
      history.replaceState(null, '', `#${address}`);
    } catch {
      // A sandboxed frame, as some CI viewers use, may not change its address.
    }
  });

  const isTroubled = (cell: PageCell): boolean => Boolean(cell.severity ?? excessOf(cell));
  const sizeOf = ({ cells }: PageRow): number =>
    (cells[order.column]?.bytes ?? 0) + (cells[order.column]?.lostBytes ?? 0);
  const headers = ['Package', ...data.tools.map(({ name }) => name)].map((name, index) => {
    const button = make(
      'button',
      { type: 'button', title: index === 0 ? 'Sort by name' : `Sort by the size of ${name}'s context` },
      name,
    );
    button.addEventListener('click', () => {
      order = { column: index - 1, reversed: order.column === index - 1 && !order.reversed };
      refresh();
    });
    return make('div', { role: 'columnheader' }, button);
  });

  function refresh(): void {
    const words = filter.value.toLowerCase().split(/\s+/);
    const rows = data.rows.filter(({ directory, tags, cells }) => {
      const text = [directory, ...tags].join(' ').toLowerCase();
      return words.every((word) => text.includes(word)) && (!troubledOnly.checked || cells.some(isTroubled));
    });
    if (order.column !== BY_NAME) rows.sort((a, b) => sizeOf(b) - sizeOf(a));
    if (order.reversed) rows.reverse();
    const direction = (order.column === BY_NAME) === order.reversed ? 'descending' : 'ascending';
    for (const [index, header] of headers.entries())
      header.setAttribute('aria-sort', index - 1 === order.column ? direction : 'none');
    byId('count').textContent =
      `${rows.length < data.rows.length ? `${figure(rows.length)} of ` : ''}${counted(data.rows.length, 'package')}`;
    byId('none').hidden = rows.length > 0;
    map.show(rows);
  }

  const packagesWhere = (test: (cell: PageCell) => boolean): number =>
    data.rows.filter(({ cells }) => cells.some(test)).length;
  const totals = {
    'cut off': packagesWhere(({ lostBytes }) => lostBytes > 0),
    'over budget': packagesWhere(({ tokens, budget = Infinity }) => tokens > budget),
    'with findings': packagesWhere(({ severity }) => severity !== undefined),
  };
  for (const [label, total] of Object.entries(totals)) {
    byId('totals').append(
      make('span', { class: total > 0 ? 'some' : undefined }, make('b', {}, figure(total)), ` ${label}`),
    );
  }

  byId('head').append(...headers);
  filter.addEventListener('input', refresh);
  troubledOnly.addEventListener('change', refresh);
  filter.addEventListener('keydown', (event) => {
    if (event.key !== 'Enter' && event.key !== 'ArrowDown') return;
    event.preventDefault();
    byId('map').focus();
  });
  document.addEventListener('keydown', (event) => {
    if (event.key !== '/' || event.target === filter) return;
    event.preventDefault();
    filter.select();
    filter.focus();
  });
  byId('theme').addEventListener('click', () => {
    const { dataset } = document.documentElement;
    const isDark = dataset.theme ? dataset.theme === 'dark' : matchMedia('(prefers-color-scheme: dark)').matches;
    dataset.theme = isDark ? 'light' : 'dark';
  });

  refresh();
  const row = [asked.get('package'), data.chosen].flatMap(
    (wanted) => data.rows.find(({ directory }) => directory === wanted) ?? [],
  )[0];
  const column = data.tools.findIndex(({ id }) => id === asked.get('tool'));
  if (row)
    map.choose({
      row,
      column:
        column >= 0
          ? column
          : Math.max(
              0,
              row.cells.findIndex(({ inUse }) => inUse),
            ),
    });
}
