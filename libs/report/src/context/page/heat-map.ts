import type { PageCell, PageData, PageRow } from './data';
import type { Kit } from './kit';

export interface Choice {
  readonly row: PageRow;
  readonly column: number;
}

export interface HeatMap {
  /** Keeps the chosen tool, and the chosen row if it is among these. Else it takes the first. */
  show(rows: readonly PageRow[]): void;
  choose(choice: Choice): void;
}

/** Only the rows in view are in the document, so the number of packages does not matter. */
export function createHeatMap(
  { make, byId, counted, figure, excessOf }: Kit,
  { tools }: PageData,
  onChoice: (choice?: Choice) => void,
): HeatMap {
  const ROW_HEIGHT = 30;
  const SPARE_ROWS = 8;
  const STEPS = [500, 1000, 2000, 4000, 8000];
  const [grid, body, head] = [byId('map'), byId('rows'), byId('head')];
  let rows: readonly PageRow[] = [];
  let choice: Choice | undefined;
  /** Outlasts a filter that leaves nothing to choose. */
  let lastColumn = 0;

  const short = (tokens: number): string =>
    tokens < 1000 ? String(tokens) : `${Number((tokens / 1000).toFixed(tokens < 10_000 ? 1 : 0))}k`;
  const heatOf = (tokens: number): number => (tokens === 0 ? 0 : 1 + STEPS.filter((step) => tokens >= step).length);
  const toneOf = (cell: PageCell): string => {
    if (!cell.inUse) return 'unused';
    return excessOf(cell) ? 'excess' : `heat-${heatOf(cell.tokens)}`;
  };
  const rowsInView = (): number => Math.max(1, Math.floor((grid.clientHeight - head.offsetHeight) / ROW_HEIGHT));

  function drawCell(cell: PageCell, row: PageRow, index: number, column: number): HTMLElement {
    const excess = excessOf(cell);
    const facts = [
      `about ${counted(cell.tokens, 'token')}`,
      !cell.inUse && 'not in use',
      excess,
      cell.severity && counted(cell.findings.length, 'finding'),
    ];
    const label = `${tools[column]?.name} in ${row.directory}: ${facts.filter(Boolean).join(', ')}`;
    const isChosen = choice?.row === row && choice.column === column;
    return make(
      'div',
      {
        role: 'gridcell',
        id: `cell-${index}-${column}`,
        class: `cell ${toneOf(cell)}`,
        title: label,
        'aria-label': label,
        'aria-selected': isChosen,
      },
      cell.severity && make('span', { class: `dot ${cell.severity}` }),
      `${excess ? '▲ ' : ''}${cell.tokens === 0 ? '–' : short(cell.tokens)}`,
    );
  }

  function drawRow(row: PageRow, index: number): HTMLElement {
    const cut = row.directory.lastIndexOf('/') + 1;
    const name = make(
      'div',
      { role: 'rowheader', class: 'name', title: [row.directory, ...row.tags].join('  ') },
      make('span', { class: 'parent' }, row.directory.slice(0, cut)),
      make('span', { class: 'last' }, row.directory === '.' ? '(workspace root)' : row.directory.slice(cut)),
      row.severity &&
        make('span', {
          class: `dot ${row.severity}`,
          role: 'img',
          'aria-label': counted(row.findings.length, 'finding'),
        }),
    );
    const cells = row.cells.map((cell, column) => drawCell(cell, row, index, column));
    const element = make(
      'div',
      { role: 'row', class: row === choice?.row ? 'row chosen' : 'row', 'aria-rowindex': index + 2 },
      name,
      ...cells,
    );
    if (row === choice?.row) body.style.setProperty('--above-chosen', `${index * ROW_HEIGHT}px`);
    else element.style.top = `${index * ROW_HEIGHT}px`;
    return element;
  }

  function draw(): void {
    body.style.height = `${rows.length * ROW_HEIGHT}px`;
    const first = Math.max(0, Math.floor(grid.scrollTop / ROW_HEIGHT) - SPARE_ROWS);
    const chosenIndex = choice ? rows.indexOf(choice.row) : -1;
    // However far the map is scrolled, the chosen row stays at its edge: the keyboard and a screen reader rest on it.
    const isDrawn = (index: number): boolean =>
      index === chosenIndex || (index >= first && index <= first + rowsInView() + 2 * SPARE_ROWS);
    body.style.removeProperty('--above-chosen');
    body.replaceChildren(...rows.flatMap((row, index) => (isDrawn(index) ? drawRow(row, index) : [])));
    if (choice) grid.setAttribute('aria-activedescendant', `cell-${chosenIndex}-${choice.column}`);
    else grid.removeAttribute('aria-activedescendant');
  }

  function choose(next: Choice): void {
    choice = next;
    lastColumn = next.column;
    const index = rows.indexOf(next.row);
    const lowest = (index + 1) * ROW_HEIGHT + head.offsetHeight - grid.clientHeight;
    grid.scrollTop = Math.min(index * ROW_HEIGHT, Math.max(grid.scrollTop, lowest));
    draw();
    byId(`cell-${index}-${next.column}`).scrollIntoView({ block: 'nearest', inline: 'nearest' });
    onChoice(next);
  }

  function moveTo(index: number, column: number): void {
    const row = rows[Math.max(0, Math.min(rows.length - 1, index))];
    if (row) choose({ row, column: Math.max(0, Math.min(tools.length - 1, column)) });
  }

  grid.addEventListener('keydown', (event) => {
    if (!choice || event.altKey) return;
    const toEnds = event.ctrlKey || event.metaKey;
    const steps: Record<string, [number, number]> = {
      ArrowUp: [-1, 0],
      ArrowDown: [1, 0],
      ArrowLeft: [0, -1],
      ArrowRight: [0, 1],
      PageUp: [-rowsInView(), 0],
      PageDown: [rowsInView(), 0],
      Home: toEnds ? [-Infinity, 0] : [0, -Infinity],
      End: toEnds ? [Infinity, 0] : [0, Infinity],
    };
    const step = steps[event.key];
    if (!step) return;
    event.preventDefault();
    // After a sort, the focus is on a column's name.
    grid.focus({ preventScroll: true });
    moveTo(rows.indexOf(choice.row) + step[0], choice.column + step[1]);
  });
  body.addEventListener('click', ({ target }) => {
    const row = (target as Element).closest('.row');
    const column = (target as Element).closest('.cell')?.id.split('-')[2] ?? choice?.column ?? 0;
    if (row) moveTo(Number(row.getAttribute('aria-rowindex')) - 2, Number(column));
  });
  grid.addEventListener('scroll', draw, { passive: true });
  window.addEventListener('resize', draw);

  grid.style.setProperty('--tools', String(tools.length));
  byId('scale').append(
    ...[0, ...STEPS].map((step, index) =>
      make(
        'span',
        { class: `swatch heat-${index + 1}`, title: `from ${figure(step)} tokens` },
        index === 0 ? `<${STEPS[0]}` : `${short(step)}+`,
      ),
    ),
  );

  return {
    choose,
    show(next) {
      rows = next;
      grid.setAttribute('aria-rowcount', String(rows.length + 1));
      grid.scrollTop = 0;
      const row = choice && rows.includes(choice.row) ? choice.row : rows[0];
      const isKept = row === choice?.row;
      choice = row && { row, column: lastColumn };
      draw();
      if (!isKept) onChoice(choice);
    },
  };
}
