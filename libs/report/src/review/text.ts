import { counted, figure } from '@agentlint/syntax';
import { paletteOf } from '../colors';
import { plain, plainLine } from '../escape';
import { command } from '../github';
import type { Reviewed, ReviewOptions } from './types';
import { addedBy, namesOf, NO_CHANGE, reachOf, signed, tokenGroups, totalsOf } from './words';

const ANNOTATIONS = { widened: 'warning', broken: 'warning', narrowed: 'notice', changed: 'notice' } as const;

export function reviewAsText(report: Reviewed, options: ReviewOptions): string {
  const { error, warning, good, info, faint } = paletteOf(options.color);
  const paints = { widened: error, broken: warning, narrowed: good, changed: info };
  const lines = report.changes.map((change) => {
    const { file, line, effect, summary } = change;
    return `${plainLine(file)}:${line}: ${paints[effect](effect)}: ${plain(summary)} ${faint(`[${reachOf(change, options)}]`)}\n`;
  });
  return lines.join('') + ending(report, options);
}

export function reviewAsAnnotations(report: Reviewed, options: ReviewOptions): string {
  const lines = report.changes.map((change) => {
    const { file, line, effect, summary } = change;
    const title = `${effect}: ${reachOf(change, options)}`;
    return command(ANNOTATIONS[effect], { file, line, title }, `${file}:${line}: ${summary}`);
  });
  return lines.join('') + ending(report, { ...options, color: false });
}

function ending(report: Reviewed, options: ReviewOptions): string {
  const tokens = tokenGroups(report.tokens).map((group) => {
    const { platforms, directory, before, after, others } = group;
    const where = `${plain(directory)}${others > 0 ? ` and ${counted(others, 'more folder')}` : ''}`;
    return `${namesOf(platforms, options)} in ${where}: ${signed(addedBy(group))} tokens at the start (${figure(before)} to ${figure(after)})\n`;
  });
  const totals = totalsOf(report);
  return `${tokens.join('')}${totals ? `\n${paletteOf(options.color).strong(totals)}` : NO_CHANGE}\n`;
}
