import { childOf, foldersUp, parentOf, resolvePath, type SourceFile, type Workspace } from '@agentlint/engine';
import { textOf, type Block, type Range } from '@agentlint/syntax';
import { toolboxOf } from '../toolbox';
import { sharedKind } from './kinds';
import { sourceAt } from './reading';
import type { Context } from './types';

const MARKDOWN_PATH = /(?<![\w./-])[\w./-]{1,1024}\.md\b/g;
/** What makes a file's name a pointer to it, and not a remark about it. */
const POINTS =
  /[@[]|\b(?:read|see|follow|refer|consult|check|look|load|open|use|are in|is in|lives? in|source of truth)\b/i;
/** A name alone, or after a wildcard or a placeholder such as `packages/<name>/`. */
const BARE_NAME = /(?<=^|[^\w./-]|[*>}\]]\/)\w+\.md\b/g;
/** What makes such a name stand for the files of that name further down. */
const FURTHER_DOWN =
  /\b(?:each|every|nested|nearest|closest|deeper|own|local|scoped|specific|relevant|per|(?:sub-?)?(?:director(?:y|ies)|folders?|packages?|modules?|trees?))\b|[*>}\]]\/\w+\.md/i;

interface Passage extends Range {
  /** The same however the lines are wrapped. */
  readonly words: string;
  /** The real paths of the Markdown files that it sends the reader to. */
  readonly pointsAt: readonly string[];
  /** The names of the files that it sends the reader to in every folder below. */
  readonly pointsBelow: readonly string[];
}

/**
 * The first passage of a file that never reaches the tool. An import, a symbolic link or a pointer from a loaded file
 * brings in the whole file; a copy brings in the passages that it holds.
 */
export function firstUnseen(file: SourceFile, context: Context, workspace: Workspace): Range | undefined {
  const seen = new Set(context.files.map((one) => workspace.realPath(one.file)));
  if (seen.has(file.realPath) || context.shadowed.some((one) => one.excluded && one.file === file.path))
    return undefined;

  const loaded = context.files.flatMap((one) => workspace.shared(passagesAt, one.file));
  if (isPointedAt(file, loaded, context, workspace)) return undefined;
  const copied = new Set(loaded.map(({ words }) => words));
  const unseen = passagesOf(file, workspace).find(
    ({ words, pointsAt }) => !copied.has(words) && !pointsAt.some((path) => seen.has(path)),
  );
  return (
    unseen && {
      start: unseen.start,
      end: Math.min(unseen.end, file.lines.rangeOfLine(file.lines.positionOf(unseen.start).line).end),
    }
  );
}

/** By a loaded file, or by a file of its name further up that is itself pointed at. */
function isPointedAt(file: SourceFile, loaded: readonly Passage[], { files }: Context, workspace: Workspace): boolean {
  const pointedAt = new Set(loaded.flatMap(({ pointsAt }) => pointsAt));
  for (const folder of foldersUp(file.root).slice(1).reverse()) {
    const guide = childOf(folder, file.name);
    const read = files.filter((one) => one.folder === folder).map((one) => one.file);
    if (pointedAt.size > 0 && pointedAt.has(workspace.realPath(guide))) read.push(guide);
    for (const { pointsAt, pointsBelow } of read.flatMap((path) => workspace.shared(passagesAt, path))) {
      if (pointsBelow.includes(file.name)) return true;
      for (const path of pointsAt) pointedAt.add(path);
    }
  }
  return pointedAt.has(file.realPath);
}

function passagesAt(path: string, workspace: Workspace): Passage[] {
  const file = sourceAt(path, toolboxOf(workspace).derive(sharedKind).id, workspace);
  return file ? passagesOf(file, workspace) : [];
}

/** Headings are left out, since copies for different tools often differ in their title alone. */
function passagesOf(file: SourceFile, workspace: Workspace): Passage[] {
  const isComment = (block: Block): boolean =>
    block.type === 'html' && textOf(file.text, block).trimStart().startsWith('<!--');
  return file.markdown.blocks
    .filter((block) => block.type !== 'heading' && !isComment(block))
    .map((block) => {
      const words = block.lines
        .map((line) => textOf(file.text, line))
        .join(' ')
        .replace(/\s+/g, ' ')
        .trim();
      const isProse = block.type !== 'fence' && block.type !== 'code';
      const mayPoint = isProse && words.includes('.md');
      const pointsAt = mayPoint ? targetsIn(words, file, workspace) : [];
      const pointsBelow = (mayPoint && FURTHER_DOWN.test(words) && words.match(BARE_NAME)) || [];
      return { start: block.start, end: block.end, words, pointsAt, pointsBelow };
    });
}

function targetsIn(text: string, file: SourceFile, workspace: Workspace): string[] {
  const bases = [file.folder, ...(/(?:^|\/)\.[^/]+$/.test(file.folder) ? [parentOf(file.folder)] : []), ''];
  const points = POINTS.test(text);
  return [...text.matchAll(MARKDOWN_PATH)].flatMap(([written]) => {
    // A path with its folder is a pointer by itself, as in a table of guides.
    if (!points && !written.includes('/')) return [];
    const paths = written.startsWith('/')
      ? [resolvePath('', written.slice(1))]
      : bases.map((base) => resolvePath(base, written));
    const path = paths.find((one) => workspace.isFile(one));
    return path === undefined ? [] : workspace.realPath(path);
  });
}
