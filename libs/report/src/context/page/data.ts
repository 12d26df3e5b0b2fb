import type { LoadedFile, ShadowedFile } from '@agentlint/harness/context/types';
import { isWithin, type Finding, type Severity } from '@agentlint/engine';
import { plain } from '../../escape';
import { LISTED_FACETS, listsOf, type Item, type ItemList } from '../lists';
import type { PlacedFinding, ReportedContext, WorkspaceContexts } from '../types';

export type PageShadow = Pick<ShadowedFile, 'file' | 'reason' | 'lostBytes'>;
export type PageFinding = Pick<Finding, 'file' | 'line' | 'severity' | 'message' | 'help' | 'rule'>;

export type PageList = Omit<ItemList, 'items'> & { readonly items: readonly number[] };

/** Numbers in lists are positions in the page's tables, since most packages share what the root has. */
export interface Findings {
  /** Those in the package's own files. */
  readonly findings: readonly number[];
  /** Of the gravest of them, infos aside. */
  readonly severity?: Severity;
}

type Figures = Pick<
  ReportedContext,
  'bytes' | 'tokens' | 'limit' | 'budget' | 'budgetIfUsed' | 'tokensIfApproved' | 'listingBytes'
>;

export interface PageCell extends Figures, Findings {
  readonly inUse: boolean;
  /** What the tool's own limit cuts off. */
  readonly lostBytes: number;
  readonly listingCut?: string;
  readonly files: readonly number[];
  readonly shadowed: readonly number[];
  readonly lists: readonly number[];
  /** The findings in what it takes from other packages. */
  readonly inherited: readonly number[];
}

/** Its own findings are those about none of the tools. */
export interface PageRow extends Findings {
  readonly directory: string;
  readonly tags: readonly string[];
  readonly cells: readonly PageCell[];
}

export interface PageData {
  readonly bytesPerToken: number;
  readonly tools: readonly { readonly id: string; readonly name: string }[];
  readonly rows: readonly PageRow[];
  readonly chosen: string;
  readonly files: readonly LoadedFile[];
  readonly shadowed: readonly PageShadow[];
  readonly lists: readonly PageList[];
  readonly items: readonly Item[];
  readonly findings: readonly PageFinding[];
}

/** Holds each distinct value once. */
class Table<T> {
  readonly values: T[] = [];
  private readonly positions = new Map<string, number>();

  positionOf(value: T): number {
    const key = JSON.stringify(value);
    const position = this.positions.get(key) ?? this.values.push(value) - 1;
    this.positions.set(key, position);
    return position;
  }
}

export function pageDataOf({ packages, findings, chosen, bytesPerToken }: WorkspaceContexts): PageData {
  const tables = {
    files: new Table<LoadedFile>(),
    shadowed: new Table<PageShadow>(),
    lists: new Table<PageList>(),
    items: new Table<Item>(),
    findings: new Table<PageFinding>(),
  };
  const [byFile, byDirectory] = [grouped(findings, 'file'), grouped(findings, 'directory')];
  const positionOf = ({ file, line, severity, message, help, rule }: Finding): number =>
    tables.findings.positionOf({ file, line, severity, message, help, rule });
  const findingsIn = (directory: string, test: (finding: PlacedFinding) => boolean): Findings => {
    const own = byDirectory.get(directory)?.filter(test) ?? [];
    const severity = (['error', 'warning'] as const).find((one) => own.some((finding) => finding.severity === one));
    return { findings: own.map(positionOf), severity };
  };

  const cellOf = (context: ReportedContext): PageCell => {
    const { directory, platform, files, shadowed } = context;
    const { bytes, tokens, limit, budget, budgetIfUsed, tokensIfApproved, inUse, listingBytes, listingCut } = context;
    const atStart = [...files.filter(({ when }) => when === 'start'), ...shadowed];
    const isAboutTool = ({ platforms }: PlacedFinding): boolean => platforms.includes(platform);
    return {
      bytes,
      tokens,
      limit,
      budget,
      budgetIfUsed,
      tokensIfApproved,
      inUse,
      listingBytes,
      listingCut: listingCut?.message,
      lostBytes: atStart.reduce((sum, { lostBytes = 0 }) => sum + lostBytes, 0),
      files: files.map((file) => tables.files.positionOf(file)),
      shadowed: shadowed.map(({ file, reason, lostBytes }) => tables.shadowed.positionOf({ file, reason, lostBytes })),
      lists: listsOf(context).map(({ items, ...list }) =>
        tables.lists.positionOf({ ...list, items: items.map((item) => tables.items.positionOf(item)) }),
      ),
      ...findingsIn(directory, isAboutTool),
      inherited: filesOnThePath(context)
        .flatMap((file) => byFile.get(file) ?? [])
        .filter((finding) => finding.directory !== directory && isAboutTool(finding))
        .map(positionOf),
    };
  };
  const rows = packages.map(({ directory, tags, contexts }) => ({
    directory: directory || '.',
    tags,
    cells: contexts.map(cellOf),
    ...findingsIn(directory, ({ platforms }) => platforms.length === 0),
  }));
  return {
    bytesPerToken,
    tools: (packages[0]?.contexts ?? []).map(({ platform, name }) => ({ id: platform, name })),
    rows,
    chosen: chosen || '.',
    files: tables.files.values,
    shadowed: tables.shadowed.values,
    lists: tables.lists.values,
    items: tables.items.values,
    findings: tables.findings.values,
  };
}

function grouped(findings: readonly PlacedFinding[], by: 'file' | 'directory'): Map<string, PlacedFinding[]> {
  const groups = new Map<string, PlacedFinding[]>();
  for (const finding of findings) {
    const group = groups.get(finding[by]) ?? [];
    groups.set(finding[by], group);
    group.push(finding);
  }
  return groups;
}

/** The files that the tool takes from the package and the folders above it. */
function filesOnThePath(context: ReportedContext): string[] {
  const taken = [...context.files, ...LISTED_FACETS.flatMap((facet) => [...context[facet]])];
  return [...new Set(taken.filter(({ folder }) => isWithin(context.directory, folder)).map(({ file }) => file))];
}

/** JSON that cannot end its script element, with every character that could reorder the page spelled out. */
export function embedded(data: PageData): string {
  return JSON.stringify(data, (_, value: unknown) => (typeof value === 'string' ? plain(value) : value)).replaceAll(
    '<',
    '\\u003c',
  );
}
