import type { LoadedFile } from '@agentlint/harness/context/types';
import type { Item } from '../lists';
import type { Chart } from './chart';
import type { PageCell, PageData, PageFinding, PageList } from './data';
import type { Choice } from './heat-map';
import type { Kit } from './kit';

/** Gives the function that fills the pane for the chosen cell. */
export function createDetail(
  { make, byId, figure, counted, colorOf }: Kit,
  data: PageData,
  drawChart: Chart,
): (choice?: Choice) => void {
  const LONGEST_LIST = 50;
  const tokensIn = (bytes: number): number => Math.ceil(bytes / data.bytesPerToken);
  const pick = <T>(table: readonly T[], positions: readonly number[]): T[] =>
    positions.flatMap((position) => table[position] ?? []);

  function drawFile(
    { file, bytes, tokens, reason, importedBy, truncated, cutAtLine, lostBytes = 0 }: LoadedFile,
    color?: number,
  ): HTMLElement {
    const cut =
      truncated && `Cut off${cutAtLine ? ` at line ${figure(cutAtLine)}` : ''}: ${counted(lostBytes, 'byte')} lost`;
    return make(
      'li',
      { class: importedBy === undefined ? 'file' : 'file imported' },
      color !== undefined && make('span', { class: `key ${colorOf(color)}` }),
      make('code', {}, file),
      make('span', { class: 'size' }, `${figure(tokens)} tok · ${figure(bytes)} B`),
      make('span', { class: 'why' }, importedBy === undefined ? reason : `${reason} of ${importedBy}`),
      cut && make('span', { class: 'why alarm' }, cut),
    );
  }

  function drawItem({ label, detail, file, line }: Item): HTMLElement {
    return make(
      'li',
      { class: 'item' },
      make('code', {}, label),
      detail && make('div', { class: 'why' }, detail),
      make('div', { class: 'why origin' }, `${file}:${line}`),
    );
  }

  function drawList({ title, items, isPartial }: PageList): HTMLElement {
    const full = section(title, pick(data.items, items), drawItem);
    if (full && isPartial) full.append(make('p', { class: 'why' }, 'There may be more: this is not modelled in full.'));
    const nothing = isPartial ? 'none found, but not modelled in full' : 'none';
    return full ?? make('section', {}, make('h3', {}, title, make('span', {}, nothing)));
  }

  function drawFinding({ severity, file, line, message, help, rule }: PageFinding): HTMLElement {
    const place = make(
      'div',
      { class: 'place' },
      make('b', {}, severity),
      make('code', {}, `${file}:${line}`),
      make('span', {}, rule),
    );
    return make(
      'li',
      { class: `finding ${severity}` },
      place,
      make('div', {}, message),
      help && make('div', { class: 'why' }, help),
    );
  }

  function section<T>(
    title: string,
    items: readonly T[],
    draw: (item: T, index: number) => HTMLElement,
  ): HTMLElement | undefined {
    if (items.length === 0) return undefined;
    const list = make('ul', {}, ...items.slice(0, LONGEST_LIST).map(draw));
    const more =
      items.length > LONGEST_LIST &&
      make('button', { type: 'button' }, `Show the other ${figure(items.length - LONGEST_LIST)}`);
    if (more) {
      more.addEventListener('click', () => {
        for (const [index, item] of items.entries()) if (index >= LONGEST_LIST) list.append(draw(item, index));
        more.remove();
        byId('detail').focus({ preventScroll: true });
      });
    }
    return make('section', {}, make('h3', {}, title, make('span', {}, figure(items.length))), list, more);
  }

  function drawSummary(cell: PageCell): HTMLElement {
    const over = cell.tokens - (cell.budget ?? Infinity);
    const excess = [
      cell.lostBytes > 0 && `about ${counted(tokensIn(cell.lostBytes), 'token')} cut off`,
      over > 0 && `${counted(over, 'token')} over budget`,
    ].filter(Boolean);
    const listing = `and ≈ ${counted(tokensIn(cell.listingBytes), 'token')} (${counted(cell.listingBytes, 'byte')}) to list skills and agents`;
    return make(
      'p',
      { class: 'summary' },
      make('strong', {}, `≈ ${counted(cell.tokens, 'token')}`),
      make('span', {}, `${counted(cell.bytes, 'byte')} at the start`),
      cell.listingBytes > 0 && make('span', { class: 'listing' }, listing),
      excess.length > 0 && make('span', { class: 'alarm' }, `▲ ${excess.join(', ')}`),
      cell.listingCut && make('span', { class: 'alarm' }, `▲ ${cell.listingCut}`),
    );
  }

  return (choice) => {
    const pane = byId('chosen');
    const cell = choice?.row.cells[choice.column];
    byId('detail').scrollTop = 0;
    if (!choice || !cell) return pane.replaceChildren(make('p', { class: 'why' }, 'No package is chosen.'));
    const { directory, tags } = choice.row;
    const files = pick(data.files, cell.files);
    const atStart = files.filter(({ when }) => when === 'start');
    const content = make(
      'div',
      {},
      make(
        'h2',
        {},
        `${data.tools[choice.column]?.name} in `,
        directory === '.' ? 'the workspace root' : make('code', {}, directory),
      ),
      tags.length > 0 && make('p', { class: 'tags' }, ...tags.map((tag) => make('span', {}, tag))),
      !cell.inUse && make('p', { class: 'why' }, 'There is no sign that this tool is used here.'),
      drawSummary(cell),
      drawChart(cell, atStart),
      section('At the start, in order', atStart, drawFile) ??
        make('p', { class: 'why' }, 'It loads no instructions at the start.'),
      section('Findings', pick(data.findings, cell.findings), drawFinding),
      section('Other findings in this package', pick(data.findings, choice.row.findings), drawFinding),
      ...pick(data.lists, cell.lists).map(drawList),
      section('Findings in files from outside this package', pick(data.findings, cell.inherited), drawFinding),
      section('Not loaded', pick(data.shadowed, cell.shadowed), ({ file, reason, lostBytes }) =>
        make(
          'li',
          { class: 'file' },
          make('code', {}, file),
          make('span', { class: lostBytes ? 'why alarm' : 'why' }, reason),
        ),
      ),
      section(
        'On demand',
        files.filter(({ when }) => when !== 'start'),
        (file) => drawFile(file),
      ),
    );
    pane.replaceChildren(content);
  };
}
