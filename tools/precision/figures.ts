import type { Replay } from './replay';

const COLUMNS = {
  errors: 'Errors',
  falseErrors: 'False errors',
  warnings: 'Warnings',
  worthFixing: 'Worth fixing',
  harmless: 'Harmless',
  false: 'False',
  unjudged: 'Unjudged',
  lost: 'Lost',
} as const;
type Column = keyof typeof COLUMNS;

/** `worthFixing`, `harmless` and `false` count warnings. What is absent is zero. */
export type Figures = Partial<Record<Column, number>>;

export function figuresByRule(replays: readonly Replay[]): Record<string, Figures> {
  const byRule: Record<string, Figures> = {};
  const count = (rule: string, column: Column): void => {
    const figures = (byRule[rule] ??= {});
    figures[column] = (figures[column] ?? 0) + 1;
  };
  for (const { rule, severity, verdict } of replays.flatMap(({ findings }) => findings)) {
    count(rule, severity === 'error' ? 'errors' : 'warnings');
    if (!verdict) count(rule, 'unjudged');
    else if (severity !== 'error') count(rule, verdict === 'worth-fixing' ? 'worthFixing' : verdict);
    else if (verdict === 'false') count(rule, 'falseErrors');
  }
  for (const { rule } of replays.flatMap(({ lost }) => lost)) count(rule, 'lost');
  return Object.fromEntries(Object.entries(byRule).sort(([a], [b]) => a.localeCompare(b, 'en')));
}

export function totalOf(byRule: Record<string, Figures>): Figures {
  const sum = (column: Column): number => Object.values(byRule).reduce((all, one) => all + (one[column] ?? 0), 0);
  return Object.fromEntries((Object.keys(COLUMNS) as Column[]).map((column) => [column, sum(column)]));
}

export function tableOf(rows: Record<string, Figures>): string {
  const columns = Object.entries(COLUMNS) as [Column, string][];
  const width = Math.max(...Object.keys(rows).map((label) => label.length));
  const lines = Object.entries(rows).map(([label, figures]) => {
    const { warnings, worthFixing = 0 } = figures;
    const cells = columns.map(([column, title]) => String(figures[column] ?? 0).padStart(title.length));
    const share = warnings ? `${Math.floor((100 * worthFixing) / warnings)}%` : '';
    return [label.padEnd(width), ...cells, share.padStart('Share'.length)];
  });
  const head = [' '.repeat(width), ...columns.map(([, title]) => title), 'Share'];
  return [head, ...lines].map((cells) => cells.join('  ').trimEnd()).join('\n');
}
