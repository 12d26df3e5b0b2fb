import type { LoadedFile } from '@agentlint/harness/context/types';
import type { PageCell, PageData, PageFinding } from './data';
import type { Choice } from './heat-map';
import type { Kit } from './kit';

/** Gives the function that fills the pane for the chosen cell. */
export function createDetail(
  { make, byId, figure, counted, excessOf }: Kit,
  data: PageData,
): (choice?: Choice) => void {
  const COLORS = 6;
  const LONGEST_LIST = 50;
  const tokensIn = (bytes: number): number => Math.ceil(bytes / data.bytesPerToken);
  const pick = <T>(table: readonly T[], positions: readonly number[]): T[] =>
    positions.flatMap((position) => table[position] ?? []);

  function drawBar(cell: PageCell, files: readonly LoadedFile[]): HTMLElement {
    const marks = [
      { bytes: cell.limit, label: `limit ${figure(cell.limit ?? 0)} bytes`, side: 'above' },
      {
        bytes: cell.budget && cell.budget * data.bytesPerToken,
        label: `budget ${figure(cell.budget ?? 0)} tokens`,
        side: 'below',
      },
    ].flatMap(({ bytes, ...rest }) => (bytes ? { bytes, ...rest } : []));
    const whole = Math.max(1, cell.bytes + cell.lostBytes, ...marks.map(({ bytes }) => bytes));
    const part = (kind: string, bytes: number, title: string): HTMLElement => {
      const element = make('span', { class: `part ${kind}`, title: `${title}: ${counted(bytes, 'byte')}` });
      element.style.width = `${(100 * bytes) / whole}%`;
      return element;
    };
    const bar = make('div', { class: 'bar' });
    for (const [index, { file, bytes }] of files.entries()) bar.append(part(`color-${index % COLORS}`, bytes, file));
    if (cell.lostBytes > 0) bar.append(part('lost', cell.lostBytes, 'Cut off'));

    const lines = marks.map(({ bytes, label, side }) => {
      const element = make(
        'span',
        { class: `mark ${side} ${bytes < whole / 2 ? 'early' : 'late'}` },
        make('span', {}, label),
      );
      element.style.left = `${(100 * bytes) / whole}%`;
      return element;
    });
    const against = marks.length > 0 ? marks.map(({ label }) => label).join(', ') : 'no limit or budget';
    const label = `${counted(files.length, 'file')}, ${counted(cell.bytes, 'byte')}; ${against}`;
    const chart = make('div', { class: 'chart', role: 'img', 'aria-label': label }, bar, ...lines);
    if (marks.length === 0) chart.append(make('span', { class: 'unbounded' }, 'No limit, and no team budget'));
    return chart;
  }

  function drawFile(
    { file, bytes, tokens, reason, importedBy, truncated, cutAtLine, lostBytes = 0 }: LoadedFile,
    color?: number,
  ): HTMLElement {
    const cut =
      truncated && `Cut off${cutAtLine ? ` at line ${figure(cutAtLine)}` : ''}: ${counted(lostBytes, 'byte')} lost`;
    return make(
      'li',
      { class: importedBy === undefined ? 'file' : 'file imported' },
      color !== undefined && make('span', { class: `key color-${color % COLORS}` }),
      make('code', {}, file),
      make('span', { class: 'size' }, `${figure(tokens)} tok · ${figure(bytes)} B`),
      make('span', { class: 'why' }, importedBy === undefined ? reason : `${reason} of ${importedBy}`),
      cut && make('span', { class: 'why alarm' }, cut),
    );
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
    ];
    return make(
      'p',
      { class: 'summary' },
      make('strong', {}, `≈ ${counted(cell.tokens, 'token')}`),
      make('span', {}, `${counted(cell.bytes, 'byte')} at the start`),
      excessOf(cell) && make('span', { class: 'alarm' }, `▲ ${excess.filter(Boolean).join(', ')}`),
    );
  }

  return (choice) => {
    const pane = byId('detail');
    const cell = choice?.row.cells[choice.column];
    pane.scrollTop = 0;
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
      drawBar(cell, atStart),
      section('At the start, in order', atStart, drawFile) ??
        make('p', { class: 'why' }, 'It loads no instructions at the start.'),
      section('Findings', pick(data.findings, cell.findings), drawFinding),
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
