import type { createAddress } from './address';
import type { createChart } from './chart';
import type { PageCell, PageData, PageRow } from './data';
import type { createDetail } from './detail';
import type { Choice, createHeatMap } from './heat-map';
import type { Kit } from './kit';

export interface PageParts {
  readonly createAddress: typeof createAddress;
  readonly createChart: typeof createChart;
  readonly createDetail: typeof createDetail;
  readonly createHeatMap: typeof createHeatMap;
}

/** Joins the filter, the sorting, the heat map and the pane, and keeps them in step with the address. */
export function startPage(kit: Kit, parts: PageParts): void {
  const { make, byId, figure, counted } = kit;
  const data = JSON.parse(byId('data').textContent ?? '') as PageData;
  const [filter, troubledOnly] = [byId('filter'), byId('troubled')] as [HTMLInputElement, HTMLInputElement];
  const [BY_NAME, BY_LARGEST] = [-1, -2];
  let order = { column: BY_NAME, reversed: false };
  let choice: Choice | undefined;
  /** The address stays as it was typed until the reader does something. */
  let isFollowingAddress = false;

  const address = parts.createAddress(data);
  const showDetail = parts.createDetail(kit, data, parts.createChart(kit, data));
  const map = parts.createHeatMap(kit, data, (next) => {
    choice = next;
    showDetail(choice);
    remember();
  });

  function remember(): void {
    if (isFollowingAddress) return;
    byId('notice').textContent = '';
    address.write({ choice, filter: filter.value, troubledOnly: troubledOnly.checked });
  }

  function followAddress(): void {
    const view = address.read();
    const isHidden = view.choice && !matches(view.choice.row, view.filter, view.troubledOnly);
    isFollowingAddress = true;
    filter.value = isHidden ? '' : view.filter;
    troubledOnly.checked = !isHidden && view.troubledOnly;
    refresh();
    if (view.choice) map.choose(view.choice);
    byId('notice').textContent = view.notice;
    isFollowingAddress = false;
  }

  const isCutOff = ({ cells }: PageRow): boolean =>
    cells.some(({ inUse, lostBytes, listingCut }) => inUse && (lostBytes > 0 || listingCut));
  const isOverBudget = ({ cells }: PageRow): boolean => cells.some(({ tokens, budget = Infinity }) => tokens > budget);
  const hasFindings = (row: PageRow): boolean => [row, ...row.cells].some(({ severity }) => severity);
  const problems = { 'cut off': isCutOff, 'over budget': isOverBudget, 'with findings': hasFindings };

  function matches(row: PageRow, words: string, isTroubledOnly: boolean): boolean {
    const text = [row.directory, ...row.tags].join(' ').toLowerCase();
    const hasWords = words
      .toLowerCase()
      .split(/\s+/)
      .every((word) => text.includes(word));
    return hasWords && (!isTroubledOnly || Object.values(problems).some((has) => has(row)));
  }

  function sizeOf({ cells }: PageRow): number {
    const counts = ({ inUse }: PageCell, column: number): boolean =>
      order.column === BY_LARGEST ? inUse || !cells.some((cell) => cell.inUse) : column === order.column;
    return Math.max(...cells.filter(counts).map(({ bytes, lostBytes }) => bytes + lostBytes));
  }

  function sortBy(column: number, reversed = false): void {
    order = { column, reversed };
    refresh();
  }

  const headers = ['Package', ...data.tools.map(({ name }) => name)].map((name, index) => {
    const button = make(
      'button',
      { type: 'button', title: index === 0 ? 'Sort by name' : `Sort by the size of ${name}'s context` },
      name,
    );
    button.addEventListener('click', () => sortBy(index - 1, order.column === index - 1 && !order.reversed));
    return make('div', { role: 'columnheader' }, button);
  });

  function refresh(): void {
    const rows = data.rows.filter((row) => matches(row, filter.value, troubledOnly.checked));
    if (order.column !== BY_NAME) rows.sort((a, b) => sizeOf(b) - sizeOf(a));
    if (order.reversed) rows.reverse();
    const direction = (order.column === BY_NAME) === order.reversed ? 'descending' : 'ascending';
    for (const [index, header] of headers.entries())
      header.setAttribute('aria-sort', index - 1 === order.column ? direction : 'none');
    byId('largest').setAttribute('aria-pressed', String(order.column === BY_LARGEST));
    byId('count').textContent =
      `${rows.length < data.rows.length ? `${figure(rows.length)} of ` : ''}${counted(data.rows.length, 'package')}`;
    byId('none').hidden = rows.length > 0;
    map.show(rows);
    remember();
  }

  for (const [label, has] of Object.entries(problems)) {
    const total = data.rows.filter(has).length;
    byId('totals').append(
      make('span', { class: total > 0 ? 'some' : undefined }, make('b', {}, figure(total)), ` ${label}`),
    );
  }

  byId('head').append(...headers);
  filter.addEventListener('input', refresh);
  troubledOnly.addEventListener('change', refresh);
  byId('largest').addEventListener('click', () => {
    sortBy(order.column === BY_LARGEST ? BY_NAME : BY_LARGEST);
    byId('map').focus();
  });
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

  window.addEventListener('hashchange', followAddress);
  followAddress();
}
