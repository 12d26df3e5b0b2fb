import type { LoadedFile } from '@agentlint/harness/context/types';
import { counted, figure } from '@agentlint/syntax';
import { paletteOf, type Palette } from '../colors';
import { plain } from '../escape';
import type { ContextReport, ReportedContext } from './types';

export interface TreeOptions {
  readonly color?: boolean;
  /** Lists every file, however many load on demand or are left out. */
  readonly all?: boolean;
}

interface Branch {
  readonly label: string;
  readonly size?: string;
  readonly note?: string;
  readonly alarm?: string;
  readonly children?: readonly Branch[];
}

const LONGEST_LIST = 12;
/** A longer path pushes its own row along, and not every row. */
const WIDEST_LABEL = 60;

/** One tree for each tool. */
export function formatContextTree(
  { contexts, bytesPerToken }: ContextReport,
  { color, all }: TreeOptions = {},
): string {
  const palette = paletteOf(color);
  const trees = contexts.map((context) =>
    [headline(context, palette), ...draw(groupsOf(context, all), palette)].join('\n'),
  );
  const method = `Tokens are estimated as bytes / ${bytesPerToken}. Files outside the workspace, such as your own in ~/, are not counted.`;
  return `${[...trees, palette.faint(method)].join('\n\n')}\n`;
}

function headline(
  { name, directory, bytes, tokens, limit, budget, inUse, files }: ReportedContext,
  { strong, faint, warning }: Palette,
): string {
  const ofLimit = limit === undefined ? '' : ` of at most ${figure(limit)}`;
  const size = files.some(({ when }) => when === 'start')
    ? `${counted(bytes, 'byte')}${ofLimit}, about ${counted(tokens, 'token')}`
    : 'nothing';
  const against =
    budget === undefined
      ? ''
      : tokens > budget
        ? warning(`, over the budget of ${figure(budget)} tokens`)
        : `, within the budget of ${figure(budget)} tokens`;
  return `${strong(name)} in ${directory === '.' ? 'this folder' : plain(directory)} starts with ${size}${against}${inUse ? '' : faint(' (no sign that it is used here)')}`;
}

function groupsOf({ files, shadowed }: ReportedContext, all = false): Branch[] {
  const shortened = (branches: readonly Branch[]): readonly Branch[] =>
    all || branches.length <= LONGEST_LIST + 1
      ? branches
      : [
          ...branches.slice(0, LONGEST_LIST),
          { label: `… ${figure(branches.length - LONGEST_LIST)} more`, note: '--all lists them' },
        ];
  const left = shadowed.map(({ file, reason, lostBytes }) => ({
    label: file,
    note: reason,
    alarm: lostBytes ? `${counted(lostBytes, 'byte')} lost` : undefined,
  }));
  return [
    { label: 'At the start', children: nested(files.filter(({ when }) => when === 'start')) },
    { label: 'On demand', children: shortened(nested(files.filter(({ when }) => when !== 'start'))) },
    { label: 'Not loaded', children: shortened(left) },
  ].filter(({ children }) => children.length > 0);
}

/** Puts each import under the file that makes it. */
function nested(files: readonly LoadedFile[]): Branch[] {
  const top: Branch[] = [];
  const childrenOf = new Map<string | undefined, Branch[]>();
  for (const { file, bytes, tokens, reason, importedBy, truncated, cutAtLine, lostBytes = 0 } of files) {
    const children: Branch[] = [];
    const alarm = truncated && `cut off${cutAtLine ? ` at line ${cutAtLine}` : ''}, ${counted(lostBytes, 'byte')} lost`;
    (childrenOf.get(importedBy) ?? top).push({
      label: file,
      size: `${figure(bytes)} B ${`~${figure(tokens)}`.padStart(7)} tokens`,
      note: reason,
      alarm,
      children,
    });
    childrenOf.set(file, children);
  }
  return top;
}

function draw(groups: readonly Branch[], { faint, warning }: Palette): string[] {
  const flatten = (branches: readonly Branch[], indent: string): (Branch & { stem: string })[] =>
    branches.flatMap((branch, index) => {
      const [fork, rail] = index === branches.length - 1 ? ['└─ ', '   '] : ['├─ ', '│  '];
      return [
        { ...branch, label: plain(branch.label), stem: indent + fork },
        ...flatten(branch.children ?? [], indent + rail),
      ];
    });
  const rows = flatten(groups, '');
  const labelWidth = rows.reduce(
    (widest, { stem, label }) => Math.min(WIDEST_LABEL, Math.max(widest, stem.length + label.length)),
    0,
  );
  const sizeWidth = rows.reduce((widest, { size = '' }) => Math.max(widest, size.length), 0);
  return rows.map(({ stem, label, size, note, alarm }) => {
    if (note === undefined) return faint(stem) + label;
    const cells = [
      faint(stem) + label.padEnd(labelWidth - stem.length),
      size?.padStart(sizeWidth),
      alarm && warning(alarm),
      faint(plain(note)),
    ];
    return cells.filter(Boolean).join('  ');
  });
}
