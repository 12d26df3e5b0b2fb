import { nameOf, type ReferenceContext, type SourceFile } from '@agentlint/engine';
import { percentDecoded, textOf, type Range } from '@agentlint/syntax';
import { readArguments } from './arguments';
import { invocations, type Invocation } from './invocations';
import { mentionsOf, type Link, type Snippet } from './mentions';
import { bare } from './other-mentions';
import type { Placed } from './outline';
import { isLiteral, isWorkedExample } from './placeholders';
import type { Word } from './shell-lines';
import { anchorOf, isToolConvention, type Anchor } from './tool-paths';

/** A path that the text says is there. */
export interface PathClaim {
  readonly form: 'link' | 'image' | 'path' | 'script';
  /** Decoded, and without its variable, fragment or line number. */
  readonly path: string;
  readonly range: Range;
  readonly anchor?: Anchor;
  /** Where a `cd` has led. */
  readonly folders?: readonly string[];
  /** Absent for a link. */
  readonly snippet?: Snippet;
  readonly place: Placed;
  readonly hedged?: boolean;
  /** A link whose scheme says that it starts at the project's root. */
  readonly fromRoot?: boolean;
}

/** What a build, an install or one person's setup leaves behind. */
const NOT_COMMITTED =
  /(?:^|\/)(?:node_modules|dist|build|out|target|coverage|te?mp|\.git|\.?venv|\.env[^/]*)(?:\/|$)|\.local(?:\.|$)|\.log$/;
const PROTOCOL_METHOD = /^(?:tools|resources|prompts|roots|tasks)\/(?:list|call|read|get|subscribe|templates\/list)$/;
const SCRIPT_FILE = /\.(?:[cm]?[jt]sx?|py|sh|bash|zsh|rb|pl|php|ps1)$/;
const INTERPRETER = /^(?:node|tsx|ts-node|bun|deno|python[\d.]*|bash|sh|zsh|ruby|perl|php|pwsh|source|\.)$/;
const CREATES = new Set(['mkdir', 'touch', 'cp', 'mv', 'ln', 'tee', 'curl', 'wget', 'git']);
/** No longer path can be opened on macOS. */
const LONGEST_PATH = 1024;

export function pathClaimsOf(context: ReferenceContext): PathClaim[] {
  const { file } = context;
  const { text, links, snippets } = mentionsOf(file);
  const spans = snippets.flatMap(
    (snippet) => (snippet.type === 'span' && inlineClaim(textOf(text, snippet), snippet, file)) || [],
  );
  return [
    ...links.flatMap((link) => linkClaim(link, file) ?? []),
    ...spans,
    ...commandClaims(context.resolve(invocations), text, file),
  ];
}

function linkClaim({ inline, place, hedged }: Link, file: SourceFile): PathClaim | undefined {
  const { type, destination, destinationRange } = inline;
  const written = destination.split(/[#?]/, 1)[0] ?? '';
  const { anchor, path } = anchored(
    percentDecoded(written)
      .replace(/^mdc:/, '')
      .replace(/(?<=\.\w{1,8}):\d+(?:[:-]\d+)?$/, ''),
    file,
  );
  const isFileLike = /^\.|\/$|\.[A-Za-z]\w*$/.test(path);
  const isAddress = /^(?:[A-Za-z][\w+.-]*:|\/\/|www\.|[\w.-]+\.(?:com|org|net|io|dev|ai)(?:\/|$))|\w@\w+\./.test(path);
  if (!isFileLike || isAddress || !isJudged(path)) return undefined;
  return { form: type, path, anchor, range: destinationRange, place, hedged, fromRoot: written.startsWith('mdc:') };
}

function inlineClaim(written: string, snippet: Snippet, file: SourceFile): PathClaim | undefined {
  const { anchor, path } = anchored(written.split(/[:#]/, 1)[0] ?? '', file);
  if (
    /\s/.test(written) ||
    written.includes('://') ||
    !isRepositoryPath(path, file) ||
    !(anchor || hasInnerSlash(path) || (path.endsWith('/') && isListed(snippet)))
  )
    return undefined;
  return {
    form: 'path',
    path,
    anchor,
    range: { start: snippet.start, end: snippet.start + (anchor?.text.length ?? 0) + path.length },
    snippet,
    place: snippet.place,
    hedged: snippet.hedged,
  };
}

/** It opens a list item or a table cell. */
export function isListed({ leads, place: { block } }: Snippet): boolean {
  return leads === true && (block.inList || block.type === 'cell');
}

/** The scripts that commands start, and the folders that they enter. */
function commandClaims(all: readonly Invocation[], text: string, file: SourceFile): PathClaim[] {
  const claims: PathClaim[] = [];
  const made = new Set<string>();
  for (const [index, { program, args, folders, conditional, snippet }] of all.entries()) {
    if (snippet !== all[index - 1]?.snippet) for (const path of redirectedIn(textOf(text, snippet))) made.add(path);
    if (CREATES.has(program.text) && args[0]?.text !== 'add') for (const arg of args) made.add(madeBy(arg.text));
    const word = program.text === 'cd' ? args[0] : scriptOf(program, args, file);
    if (!word || conditional || made.has(bare(word.text))) continue;
    const { anchor, path } = anchored(word.text, file);
    const isScript = program.text !== 'cd';
    const isClaim = anchor || hasInnerSlash(path) || (isScript && path.startsWith('./') && SCRIPT_FILE.test(path));
    // A span of one word with an inner slash has been read as a path already, and `./a.js` may be an import.
    const isBareSpan =
      snippet.type === 'span' &&
      word.end - word.start === snippet.end - snippet.start &&
      (hasInnerSlash(path) || (!snippet.used && /\.[cm]?[jt]sx?$/.test(path)));
    if (isClaim && !isBareSpan && isRepositoryPath(path, file)) {
      const [form, range] = [isScript ? 'script' : 'path', unquoted(word, text)] as const;
      claims.push({ form, path, anchor, range, folders, snippet, place: snippet.place });
    }
  }
  return claims;
}

function scriptOf(program: Word, args: readonly Word[], file: SourceFile): Word | undefined {
  // A program without an extension is usually one that a build makes.
  if (!INTERPRETER.test(program.text))
    return SCRIPT_FILE.test(program.text) || /^(?:\.\/)?scripts?\//.test(program.text) || anchorOf(program.text, file)
      ? program
      : undefined;
  const { operands, flags } = readArguments(args, ['-r', '--require', '--import', '--loader']);
  if (flags.some(({ name, after }) => after === 0 && /^-[cemp]$/.test(name))) return undefined;
  const script = operands[operands[0]?.text === 'run' ? 1 : 0];
  return script && SCRIPT_FILE.test(script.text) ? script : undefined;
}

/** A download is saved under the last part of its address. */
function madeBy(argument: string): string {
  return argument.includes('://') ? nameOf(argument.replace(/[?#].*/, '')) : bare(argument);
}

function redirectedIn(source: string): string[] {
  if (!source.includes('>')) return [];
  return Array.from(source.matchAll(/> ?["']?([\w./-]+)/g), ([, path = '']) => bare(path));
}

function unquoted({ start, end, text: value }: Word, text: string): Range {
  return text.startsWith(value, start + 1) && end - start === value.length + 2
    ? { start: start + 1, end: end - 1 }
    : { start, end };
}

function anchored(written: string, file: SourceFile): Pick<PathClaim, 'anchor' | 'path'> {
  const anchor = anchorOf(written, file);
  return { anchor, path: written.slice(anchor?.text.length) };
}

export function hasInnerSlash(path: string): boolean {
  return path
    .replace(/^(?:\.\.?\/)+/, '')
    .slice(0, -1)
    .includes('/');
}

function isJudged(path: string): boolean {
  return path.length <= LONGEST_PATH && isLiteral(path) && !/^[@~]/.test(path) && !NOT_COMMITTED.test(path);
}

function isRepositoryPath(path: string, file: SourceFile): boolean {
  // `pkg/store.Open` is a symbol. Brackets may be a stand-in or a call, except in a parent folder that turns out to exist.
  return (
    isJudged(path) &&
    /^[\p{L}\d_.][\p{L}\d_./+@()[\]-]*$/u.test(path) &&
    !/[@()[\]]/.test(nameOf(bare(path))) &&
    !/\.(?:[A-Z][a-z]|[a-z]+[A-Z])\w*$|[-_]$|\/\//.test(path) &&
    !isWorkedExample(path) &&
    !PROTOCOL_METHOD.test(path) &&
    !isToolConvention(path, file)
  );
}
