import type { LoadedFile } from '@agentlint/harness/context/types';
import { counted, figure } from '@agentlint/syntax';
import { paletteOf, type Palette } from '../colors';
import { plain } from '../escape';
import { listsOf, type ItemList } from './lists';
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

type Row = Branch & { readonly stem: string };

const LONGEST_LIST = 12;
/** A longer path pushes its own row along, and not every row. */
const WIDEST_LABEL = 60;
const LONGEST_DETAIL = 80;

/** One tree for each tool. */
export function formatContextTree(
  { contexts, bytesPerToken }: ContextReport,
  { color, all = false }: TreeOptions = {},
): string {
  const palette = paletteOf(color);
  const trees = contexts.map((context) =>
    [headline(context, palette), ...draw(context, bytesPerToken, all, palette)].join('\n'),
  );
  const method = `Tokens are estimated as bytes / ${bytesPerToken}. Files outside the workspace, such as your own in ~/, are not counted.`;
  return `${[...trees, palette.faint(method)].join('\n\n')}\n`;
}

function headline(
  { name, directory, bytes, tokens, limit, budget, tokensIfApproved, inUse, files }: ReportedContext,
  { strong, faint, warning }: Palette,
): string {
  const ofLimit = limit === undefined ? '' : ` of at most ${figure(limit)}`;
  const size = files.some(({ when }) => when === 'start')
    ? `${counted(bytes, 'byte')}${ofLimit}, about ${counted(tokens, 'token')}`
    : 'nothing';
  const onceApproved = tokensIfApproved
    ? warning(`, but ${figure(tokensIfApproved)} once its imports are approved`)
    : '';
  const against =
    budget === undefined
      ? ''
      : tokens > budget
        ? warning(`, over the budget of ${figure(budget)} tokens`)
        : `, within the budget of ${figure(budget)} tokens${onceApproved}`;
  return `${strong(name)} in ${directory === '.' ? 'this folder' : plain(directory)} starts with ${size}${against}${inUse ? '' : faint(' (no sign that it is used here)')}`;
}

function shortened(branches: readonly Branch[], all: boolean): readonly Branch[] {
  if (all || branches.length <= LONGEST_LIST + 1) return branches;
  const rest = { label: `… ${figure(branches.length - LONGEST_LIST)} more`, note: '--all lists them' };
  return [...branches.slice(0, LONGEST_LIST), rest];
}

function fileGroupsOf({ files, shadowed }: ReportedContext, all: boolean): Branch[] {
  const left = shadowed.map(({ file, reason, lostBytes }) => ({
    label: file,
    note: reason,
    alarm: lostBytes ? `${counted(lostBytes, 'byte')} lost` : undefined,
  }));
  return [
    { label: 'At the start', children: nested(files.filter(({ when }) => when === 'start')) },
    { label: 'On demand', children: shortened(nested(files.filter(({ when }) => when !== 'start')), all) },
    { label: 'Not loaded', children: shortened(left, all) },
  ].filter(({ children }) => children.length > 0);
}

function itemGroupsOf(context: ReportedContext, bytesPerToken: number, all: boolean): Branch[] {
  const { listingBytes, listingCut } = context;
  const lists = listsOf(context);
  const groupOf = ({ title, items, isPartial }: ItemList): Branch => ({
    label: isPartial ? `${title} (there may be more: not modelled in full)` : title,
    children: shortened(
      items.map(({ label, detail, file, line }) => ({
        label,
        note: [`${file}:${line}`, detail && clipped(detail)].filter(Boolean).join('  '),
      })),
      all,
    ),
  });
  const empty = (label: string, isPartial: boolean): Branch[] => {
    const titles = lists.filter((list) => list.items.length === 0 && list.isPartial === isPartial);
    return titles.length > 0
      ? [{ label: `${label}: ${titles.map(({ title }) => title.toLowerCase()).join(', ')}` }]
      : [];
  };
  const listing = {
    label: `Listing of skills and agents: ${counted(listingBytes, 'byte')} more, about ${counted(Math.ceil(listingBytes / bytesPerToken), 'token')}`,
    children: listingCut && [{ label: 'Cut short', alarm: listingCut.message, note: '' }],
  };
  return [
    ...lists.filter(({ items }) => items.length > 0).map(groupOf),
    ...(listingBytes > 0 || listingCut ? [listing] : []),
    ...empty('None', false),
    ...empty('None found, but not modelled in full', true),
  ];
}

const clipped = (text: string): string => (text.length > LONGEST_DETAIL ? `${text.slice(0, LONGEST_DETAIL)}…` : text);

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

/** Files and items are aligned apart, since their labels differ much in length. */
function draw(context: ReportedContext, bytesPerToken: number, all: boolean, palette: Palette): string[] {
  const [files, items] = [fileGroupsOf(context, all), itemGroupsOf(context, bytesPerToken, all)];
  return [...aligned(flatten(files, '', false), palette), ...aligned(flatten(items, '', true), palette)];
}

function flatten(branches: readonly Branch[], indent: string, endsTree = true): Row[] {
  return branches.flatMap((branch, index) => {
    const [fork, rail] = endsTree && index === branches.length - 1 ? ['└─ ', '   '] : ['├─ ', '│  '];
    return [
      { ...branch, label: plain(branch.label), stem: indent + fork },
      ...flatten(branch.children ?? [], indent + rail),
    ];
  });
}

function aligned(rows: readonly Row[], { faint, warning }: Palette): string[] {
  const labelWidth = rows.reduce(
    (widest, { stem, label, note }) =>
      note === undefined ? widest : Math.min(WIDEST_LABEL, Math.max(widest, stem.length + label.length)),
    0,
  );
  const sizeWidth = rows.reduce((widest, { size = '' }) => Math.max(widest, size.length), 0);
  return rows.map(({ stem, label, size, note, alarm }) => {
    if (note === undefined) return faint(stem) + label;
    const cells = [
      faint(stem) + label.padEnd(labelWidth - stem.length),
      size?.padStart(sizeWidth),
      alarm && warning(alarm),
      note && faint(plain(note)),
    ];
    return cells.filter(Boolean).join('  ');
  });
}
