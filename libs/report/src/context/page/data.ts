import type { LoadedFile, ShadowedFile } from '@agentlint/harness/context/types';
import { isWithin, type Finding, type Severity } from '@agentlint/engine';
import { plain } from '../../escape';
import type { ReportedContext, WorkspaceContexts } from '../types';

export type PageShadow = Pick<ShadowedFile, 'file' | 'reason' | 'lostBytes'>;
export type PageFinding = Pick<Finding, 'file' | 'line' | 'severity' | 'message' | 'help' | 'rule'>;

export interface PageCell extends Pick<ReportedContext, 'bytes' | 'tokens' | 'limit' | 'budget' | 'inUse'> {
  /** What the tool's own limit cuts off. */
  readonly lostBytes: number;
  /** Positions in the page's tables, since most packages share the root's files. */
  readonly files: readonly number[];
  readonly shadowed: readonly number[];
  readonly findings: readonly number[];
  /** Of its gravest finding, infos aside. */
  readonly severity?: Severity;
}

export interface PageRow {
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
    findings: new Table<PageFinding>(),
  };
  const findingsByFile = new Map<string, Finding[]>();
  for (const finding of findings)
    findingsByFile.set(finding.file, [...(findingsByFile.get(finding.file) ?? []), finding]);

  const cellOf = (context: ReportedContext): PageCell => {
    const { bytes, tokens, limit, budget, inUse, files, shadowed } = context;
    const own = findingsOf(context, findingsByFile);
    const atStart = [...files.filter(({ when }) => when === 'start'), ...shadowed];
    return {
      bytes,
      tokens,
      limit,
      budget,
      inUse,
      lostBytes: atStart.reduce((sum, { lostBytes = 0 }) => sum + lostBytes, 0),
      files: files.map((file) => tables.files.positionOf(file)),
      shadowed: shadowed.map(({ file, reason, lostBytes }) => tables.shadowed.positionOf({ file, reason, lostBytes })),
      findings: own.map(({ file, line, severity, message, help, rule }) =>
        tables.findings.positionOf({ file, line, severity, message, help, rule }),
      ),
      severity: (['error', 'warning'] as const).find((severity) =>
        own.some((finding) => finding.severity === severity),
      ),
    };
  };
  const rows = packages.map(({ directory, tags, contexts }) => ({
    directory: directory || '.',
    tags,
    cells: contexts.map(cellOf),
  }));
  return {
    bytesPerToken,
    tools: (packages[0]?.contexts ?? []).map(({ platform, name }) => ({ id: platform, name })),
    rows,
    chosen: chosen || '.',
    files: tables.files.values,
    shadowed: tables.shadowed.values,
    findings: tables.findings.values,
  };
}

/** Those on the path down to the package. A context rule names the tools it concerns, and alone speaks of unloaded files. */
function findingsOf(
  { files, shadowed, directory, name }: ReportedContext,
  byFile: ReadonlyMap<string, readonly Finding[]>,
): Finding[] {
  const on = (entries: readonly (LoadedFile | ShadowedFile)[]): Finding[] =>
    entries.flatMap(({ file, folder }) => (isWithin(directory, folder) && byFile.get(file)) || []);
  const isOfContext = ({ rule }: Finding): boolean => rule.startsWith('context/');
  const namesTool = ({ message }: Finding): boolean =>
    new RegExp(`\\b${name}\\b`).test(message.replace(/'[^']*'/g, ''));
  return [
    ...on(files).filter((finding) => !isOfContext(finding) || namesTool(finding)),
    ...on(shadowed).filter((finding) => isOfContext(finding) && namesTool(finding)),
  ];
}

/** JSON that cannot end its script element, with every character that could reorder the page spelled out. */
export function embedded(data: PageData): string {
  return JSON.stringify(data, (_, value: unknown) => (typeof value === 'string' ? plain(value) : value)).replaceAll(
    '<',
    '\\u003c',
  );
}
