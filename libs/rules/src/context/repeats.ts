import {
  childOf,
  foldersUp,
  nameOf,
  type Reference,
  type ReferenceContext,
  type SourceFile,
  type Workspace,
} from '@agentlint/engine';
import { kindOf, toolboxOf, type Tool, type Toolbox, type ToolId } from '@agentlint/harness';
import { isShipped } from '@agentlint/harness/audience';
import { contextAtStart } from '@agentlint/harness/context/context';
import { isLoadedKind } from '@agentlint/harness/context/kinds';
import { isInUse } from '@agentlint/harness/context/unseen';
import { importWalk } from '@agentlint/harness/imports/faults';

/** Shorter lines, such as headings and fences, are alike by chance. */
const SHORTEST_LINE = 16;
/** The dots are written out: a count is slower, and without an upper bound runs out of stack on a line of megabytes. */
const LONG_LINE = new RegExp(String.raw`\S${'.'.repeat(SHORTEST_LINE - 2)}.*\S`, 'g');
const FEWEST_LINES = 6;
/** Of the shorter file's lines. */
const LEAST_SHARE = 0.7;
/** A line that more rules than this have is compared for the first of them only, which keeps the work linear. */
const MOST_HOLDERS = 16;

export interface Repeat {
  readonly other: string;
  /** Trimmed, in the file's order. */
  readonly lines: readonly string[];
  readonly tools: readonly Tool[];
  /** The two serve different tools or folders, so each may be needed. */
  readonly mayBeMeant: boolean;
}

interface Candidate extends Pick<Repeat, 'mayBeMeant'> {
  readonly other: SourceFile;
}

/** Trimmed, and with repeats. */
function longLinesOf(file: SourceFile): readonly string[] {
  return file.text.slice(file.dialect ? file.frontmatter.bodyStart : 0).match(LONG_LINE) ?? [];
}

function linesOf(file: SourceFile): ReadonlySet<string> {
  return new Set(file.derive(longLinesOf));
}

/** A number for each line, the same for equal lines and seldom for others. It is far quicker than a hash. */
function sketchesOf(file: SourceFile): readonly number[] {
  return file
    .derive(longLinesOf)
    .map((line) => line.length ^ (line.charCodeAt(line.length >> 1) << 7) ^ (line.charCodeAt(line.length - 3) << 14));
}

const sketchSetOf = (file: SourceFile): ReadonlySet<number> => new Set(file.derive(sketchesOf));

/** Rules out most pairs of files much sooner than their sets of lines are built. */
function mayShareLines(file: SourceFile, other: SourceFile): boolean {
  const theirs = other.derive(sketchSetOf);
  return file.derive(sketchesOf).filter((sketch) => theirs.has(sketch)).length >= FEWEST_LINES;
}

/** An earlier file whose text this one repeats, where a tool in use loads both at the start. */
export const repeat: Reference<Repeat | undefined> = (context) => {
  const { file, workspace, resolve } = context;
  // No tool is started in a dot folder.
  if (file.text.length < FEWEST_LINES * SHORTEST_LINE || /(?:^|\/)\./.test(file.root)) return undefined;
  if (file.derive(longLinesOf).length < FEWEST_LINES) return undefined;
  for (const { other, mayBeMeant } of candidates(context)) {
    if (other.realPath === file.realPath || !mayShareLines(file, other)) continue;
    const [mine, theirs] = [file.derive(linesOf), other.derive(linesOf)];
    const lines = [...mine].filter((line) => theirs.has(line));
    if (lines.length < Math.max(FEWEST_LINES, LEAST_SHARE * Math.min(mine.size, theirs.size))) continue;
    const tools = toolboxOf(workspace).tools.filter((tool) => loadsBoth(tool, other, context));
    if (tools.length > 0) return resolve(isShipped) ? undefined : { other: other.path, lines, tools, mayBeMeant };
  }
  return undefined;
};

function loadsBoth({ id, load }: Tool, other: SourceFile, context: ReferenceContext): boolean {
  const { file, workspace } = context;
  if (!load || !isInUse(id, file.root, context)) return false;
  const loaded = workspace.shared(loadedAtStart, `${id}\0${file.root}`);
  return loaded.has(file.realPath) && loaded.has(other.realPath);
}

/** Real paths. Every rule of a folder may ask. */
function loadedAtStart(key: string, workspace: Workspace): ReadonlySet<string> {
  const [id, folder] = key.split('\0') as [ToolId, string];
  return new Set(contextAtStart(id, folder, workspace).files.map(({ file }) => workspace.realPath(file)));
}

/** The shared name first. */
function instructionFiles({ kinds }: Toolbox): { name: string; kind: string }[] {
  return kinds
    .filter((kind) => kind.role === 'instructions' && isLoadedKind(kind))
    .toSorted((a, b) => Number(a.tool !== undefined) - Number(b.tool !== undefined))
    .flatMap(({ id, patterns, personal }) =>
      patterns.filter((name) => !personal?.includes(name) && !/[*{]/.test(name)).map((name) => ({ name, kind: id })),
    );
}

/** Only one file of a pair looks at the other, and none lists a folder above, which would make all of it an input. */
function* candidates({ file, workspace, resolve }: ReferenceContext): Generator<Candidate> {
  const { role, toolbox } = kindOf(file);
  const usual = toolbox.derive(instructionFiles);
  const imports = role === 'instructions' && file.text.includes('@') ? resolve(importWalk)?.imports : undefined;
  for (const { path, outcome } of imports ?? []) {
    if (outcome !== 'loaded' || path === undefined) continue;
    const other = workspace.open(path, usual.find(({ name }) => name === nameOf(path))?.kind ?? file.kind);
    if (other) yield { other, mayBeMeant: false };
  }
  if (role === 'rule' && workspace.filesOfKind(file.kind, file.root).some((path) => path < file.path)) {
    const holders = workspace.shared(rulesByLine, `${file.kind}\0${file.root}`);
    for (const path of new Set([...file.derive(linesOf)].flatMap((line) => holders.get(line) ?? []))) {
      const other = path < file.path && workspace.open(path, file.kind, file.root);
      if (other) yield { other, mayBeMeant: false };
    }
  }
  for (const { name, kind } of usual) {
    if (role === 'instructions' && childOf(file.root, name) === file.path) break;
    const other = workspace.hasFile(file.root, name) && workspace.open(childOf(file.root, name), kind, file.root);
    if (other) yield { other, mayBeMeant: other.platform !== file.platform };
  }
  if (role !== 'instructions' || file.folder !== file.root) return;
  for (const folder of foldersUp(file.root).slice(1)) {
    const other = workspace.open(childOf(folder, file.name), file.kind);
    if (other) yield { other, mayBeMeant: true };
  }
}

function rulesByLine(key: string, workspace: Workspace): Map<string, string[]> {
  const [kind = '', root = ''] = key.split('\0');
  const holders = new Map<string, string[]>();
  for (const path of workspace.filesOfKind(kind, root)) {
    for (const line of workspace.open(path, kind, root)?.derive(linesOf) ?? []) {
      const known = holders.get(line) ?? [];
      if (known.length < MOST_HOLDERS) holders.set(line, [...known, path]);
    }
  }
  return holders;
}
