import {
  childOf,
  globBase,
  parentOf,
  relativePath,
  resolvePath,
  type Reference,
  type SourceFile,
  type Workspace,
} from '@agentlint/engine';
import { NodeCounter, textOf, type Range } from '@agentlint/syntax';
import { usesTool } from '../in-use';
import { kindsWhere } from '../rule';
import { words } from '../shape';
import { isHarnessKind, toolboxOf, type HarnessKind } from '../toolbox';
import { extensionOf, followImports, importerOf, type FollowedImport, type Importer } from './index';
import { mayMention, withoutTrailing } from './mentions';

export const IMPORTING_KINDS = kindsWhere(({ imports }) => imports === 'expanded' || imports === 'by-reader');

export type FaultType =
  | 'missing'
  | 'punctuation'
  | 'prose'
  | 'folder'
  | 'glob'
  | 'space'
  | 'wrong-type'
  | 'outside'
  | 'too-deep'
  | 'over-limit';

export interface ImportFault extends FollowedImport {
  readonly fault: FaultType;
  readonly dialect: Importer;
  /** `written` without the punctuation after it. */
  readonly bare: string;
  /** An existing path that it may mean, as it would be written. */
  readonly meant?: string;
}

const DOCUMENTS = new Set(words('md mdx mdc markdown txt rst adoc'));
const DATA = new Set(words('json jsonc yaml yml toml'));
const PUNCTUATION = '.,;:!?)]"\'’”。，、；：）';
/** A name that runs on into a dash, a quote or a script without spaces. `:12` points at a line, and is meant as no import. */
const RUNS_ON = /^[\w./-]+\.[A-Za-z]\w{0,7}(?=[^\w./*{:-])/;
/** The next few words, up to one with an extension. */
const REST_OF_NAME = /(?: [^\s@]{1,60}){1,4}?\.[A-Za-z]\w{0,7}\b/y;
/** With more, matching could take very long. */
const MOST_STARS = 5;
const NOT_LITERAL = /[*<>{}$(|]|\.\.\.|path\/to\//;

const dialectOf: Reference<Importer | undefined> = ({ file, workspace, config }) => {
  if (config.shipped) return undefined;
  const toolbox = toolboxOf(workspace);
  const { tool, imports }: Partial<HarnessKind> = isHarnessKind(file.definition) ? file.definition : {};
  if (tool && imports === 'expanded') return importerOf(tool);
  // A custom rule may ask about any kind of file, and then gets the first dialect.
  if (imports !== 'by-reader') return toolbox.tools.map(importerOf).find(Boolean);
  if (!mayMention(file.text)) return undefined;
  const reader = toolbox.tools.find(
    (one) => importerOf(one)?.sharedName === file.name && usesTool(one.id, file.root, workspace, config.platforms),
  );
  return reader && importerOf(reader);
};

/** The imports that the file leads to, as the tool that expands them reads them. */
export const importWalk: Reference<{ dialect: Importer; imports: readonly FollowedImport[] } | undefined> = (
  context,
) => {
  const dialect = dialectOf(context);
  return dialect && { dialect, imports: followImports(context.file, dialect, context.workspace) };
};

/** What goes wrong with the file's imports, and with those of imported files that are not linted themselves. */
export const importFaults: Reference<readonly ImportFault[]> = ({ workspace, resolve }) => {
  const walk = resolve(importWalk);
  if (!walk) return [];
  const { dialect, imports } = walk;
  const faults: ImportFault[] = [];
  const counter = new NodeCounter('text');
  // The hop at which the walk entered a file that reports for itself, while it is inside that file's imports.
  let reportedFrom = Infinity;
  for (const one of imports) {
    if (one.hop <= reportedFrom) {
      const linted = dialect.lintedItself.test(one.from.path);
      reportedFrom = one.hop > 1 && linted ? one.hop : Infinity;
    }
    if (one.overLimit && one.hop < reportedFrom)
      faults.push({ ...one, fault: 'over-limit', dialect, bare: one.written });
    if (one.outcome === 'loaded' || one.outcome === 'repeated') continue;
    if (one.hop >= reportedFrom && one.outcome !== 'too-deep') continue;
    counter.add(one.via.start);
    const bare = withoutPunctuation(one.written);
    const verdict = one.outcome === 'no-file' ? whyNoFile(one, bare, dialect, workspace) : { fault: one.outcome };
    if (verdict) faults.push({ ...one, dialect, bare, ...verdict });
  }
  return faults;
};

export function withoutPunctuation(written: string): string {
  return withoutTrailing(PUNCTUATION, written);
}

/** Whether nothing but a list mark shares the line with it. */
export function standsAlone(file: SourceFile, range: Range): boolean {
  const line = file.lines.rangeOfLine(file.lines.positionOf(range.start).line);
  if (line.end - range.end > 8 || range.start - line.start > 16) return false;
  return (
    /^\s*(?:[-*+]|\d+[.)])?\s*$/.test(textOf(file.text, { start: line.start, end: range.start })) &&
    /^[\s.]*$/.test(textOf(file.text, { start: range.end, end: line.end }))
  );
}

type Verdict = (Pick<ImportFault, 'fault'> & Partial<Pick<ImportFault, 'meant' | 'bare' | 'end'>>) | undefined;

function whyNoFile(one: FollowedImport, bare: string, dialect: Importer, workspace: Workspace): Verdict {
  const prose: Verdict = dialect.marksFailures ? { fault: 'prose' } : undefined;
  const isDocument = DOCUMENTS.has(extensionOf(bare));
  const outside = (place: 'home' | 'absolute'): Verdict =>
    dialect.refuses?.includes(place) ? { fault: 'outside' } : undefined;
  if (one.path === undefined) return outside('home');
  // `@/components` is a bundler's alias far more often than an absolute path.
  if (bare.startsWith('/')) return isDocument ? outside('absolute') : prose;

  const folder = parentOf(dialect.resolvesLinks ? one.from.realPath : one.from.path);
  if (isGlobOfFiles(one, bare, folder, workspace)) return { fault: 'glob' };
  if (NOT_LITERAL.test(bare)) return prose;

  const path = resolvePath(folder, bare);
  if (bare !== one.written && workspace.isFile(path)) return { fault: 'punctuation' };
  const misread = wronglyEnded(one, folder, workspace);
  if (misread) return misread;
  if (folder !== one.from.folder && workspace.isFile(resolvePath(one.from.folder, bare))) return undefined;
  // A bare word is a handle even where a file happens to share it, unless it has the line to itself.
  if (workspace.isFile(`${path}.md`) && (bare.includes('/') || standsAlone(one.from, one))) {
    return { fault: 'missing', meant: `${bare}.md` };
  }

  const isPath = isDocument || looksLikePath(one, bare, folder, workspace);
  if (!isPath && !bare.includes('/') && !prose) return undefined;
  const status = workspace.status(path);
  if (status === 'unjudged') return undefined;
  if (status === 'folder') return bare.includes('/') ? { fault: 'folder' } : prose;
  if (!isPath) return prose;
  // Imports start from the importing file, not from the root as people often assume.
  const fromRoot = [one.from.root, parentOf(folder), ''].map((base) => resolvePath(base, bare));
  const meant = fromRoot.find((other) => workspace.isFile(other)) ?? workspace.nearest(path);
  return { fault: 'missing', meant: meant === undefined ? undefined : relativePath(folder, meant) };
}

/** `@types/*` and `@/lib/*` name packages and aliases, even where a folder shares the name. */
function isGlobOfFiles(one: FollowedImport, bare: string, folder: string, workspace: Workspace): boolean {
  if (!bare.includes('*') || bare.split('*').length > MOST_STARS) return false;
  if (!DOCUMENTS.has(extensionOf(bare)) && !standsAlone(one.from, one)) return false;
  const base = globBase(bare);
  const start = resolvePath(folder, base);
  const pattern = bare.slice(base === '' ? 0 : base.length + 1);
  return workspace.status(start) === 'folder' && workspace.firstMatch(start, [pattern]) !== undefined;
}

/** The file that is meant exists, but the tool ends its path too late or too early. */
function wronglyEnded({ from, written, end }: FollowedImport, folder: string, workspace: Workspace): Verdict {
  const shorter = RUNS_ON.exec(written)?.[0];
  if (shorter && workspace.isFile(resolvePath(folder, shorter))) return { fault: 'punctuation', bare: shorter };
  REST_OF_NAME.lastIndex = end;
  const rest = extensionOf(written) === '' ? REST_OF_NAME.exec(from.text)?.[0] : undefined;
  if (!rest || !workspace.isFile(resolvePath(folder, written + rest))) return undefined;
  return { fault: 'space', bare: written + rest, end: end + rest.length };
}

/** Tells a path from a handle, a scoped package, a decorator or a host name. */
function looksLikePath(one: FollowedImport, bare: string, folder: string, workspace: Workspace): boolean {
  if (/^\.\.?\//.test(bare)) return true;
  const extension = extensionOf(bare);
  if (!/^[a-z][a-z\d]{0,6}$/.test(extension)) return false;
  const slash = bare.indexOf('/');
  if (slash < 0) return DATA.has(extension);
  const isFolderIn = (base: string): boolean => workspace.status(childOf(base, bare.slice(0, slash))) === 'folder';
  return standsAlone(one.from, one) || isFolderIn(folder) || isFolderIn(one.from.root);
}
