import type { LoadedFile } from '@agentlint/harness/context/types';
import type { PageCell, PageData } from './data';
import type { Kit } from './kit';

export type Chart = (cell: PageCell, files: readonly LoadedFile[]) => HTMLElement;

/** Draws the files at the start as one bar, against the tool's limit and the team's budget. */
export function createChart({ make, figure, counted, colorOf }: Kit, { bytesPerToken }: PageData): Chart {
  /** What the bar has no mark for. */
  function unmarkedBounds(
    { limit, budget, budgetIfUsed, tokensIfApproved }: PageCell,
    files: readonly LoadedFile[],
  ): string {
    const cut = files.find(({ truncated }) => truncated);
    const ofTool = cut ? `The tool cuts a file at ${counted(cut.bytes, 'byte')}.` : 'No limit on the total.';
    const ofTeam = budgetIfUsed
      ? `The team's budget of ${counted(budgetIfUsed, 'token')} holds only for tools in use.`
      : 'No team budget.';
    const later =
      tokensIfApproved && `Once its imports are approved, ${counted(tokensIfApproved, 'token')} exceed the budget.`;
    return [limit === undefined && ofTool, budget === undefined && ofTeam, later].filter(Boolean).join(' ');
  }

  return (cell, files) => {
    const marks = [
      { bytes: cell.limit, label: `limit ${figure(cell.limit ?? 0)} bytes`, side: 'above' },
      {
        bytes: cell.budget && cell.budget * bytesPerToken,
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
    for (const [index, { file, bytes }] of files.entries()) bar.append(part(colorOf(index), bytes, file));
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
    const against = marks.map(({ label }) => `, ${label}`).join('');
    const label = `${counted(files.length, 'file')}, ${counted(cell.bytes, 'byte')}${against}`;
    const chart = make('div', { class: 'chart', role: 'img', 'aria-label': label }, bar, ...lines);
    return make('div', {}, chart, make('p', { class: 'why bounds' }, unmarkedBounds(cell, files)));
  };
}
