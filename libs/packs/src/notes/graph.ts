import { parentOf, relativePath, resolvePath, type SourceFile, type Workspace } from '@agentlint/engine';
import { textOf } from '@agentlint/syntax';
import { valuesOf } from '../fields';
import { linkedPath, markdownPathOf } from '../local-link';
import { isInDotFolder } from './note';
import { NOTE } from './settings';
import { wikilinksOf } from './wikilinks';

// Tables over a whole tree of notes. Each is built once, through `workspace.shared`, so a link costs one lookup.

/** From a name, as `nameKey` gives it, to the files that answer to it. */
type Table = ReadonlyMap<string, readonly string[]>;

const NONE: readonly string[] = [];
const ATTACHMENT = /\.([a-z][a-z\d]{1,9}|3gp|7z)$/i;

const nameKey = (name: string): string => name.normalize().toLowerCase().replace(/\.md$/, '');

function add(table: Map<string, string[]>, key: string, path: string): void {
  const paths = table.get(key);
  if (!paths) table.set(key, [path]);
  else if (paths.at(-1) !== path) paths.push(path);
}

function filesIn(top: string, extension: string, workspace: Workspace): string[] {
  return workspace.allMatches(top, [`**/*.${extension}`]).filter((path) => !isInDotFolder(relativePath(top, path)));
}

/** A file answers to each tail of its path, and after a slash to the whole of it. */
function tailsOf(paths: readonly string[]): Table {
  const table = new Map<string, string[]>();
  for (const path of paths) {
    const key = `/${nameKey(path)}`;
    add(table, key, path);
    for (let slash = 0; slash >= 0; slash = key.indexOf('/', slash + 1)) add(table, key.slice(slash + 1), path);
  }
  return table;
}

/** Any Markdown file can be linked to, also one that is not linted as a note. */
export const pagesIn = (top: string, workspace: Workspace): readonly string[] => filesIn(top, 'md', workspace);

const pageNames = (top: string, workspace: Workspace): Table => tailsOf(workspace.shared(pagesIn, top));

function attachmentNames(key: string, workspace: Workspace): Table {
  const [top = '', extension = ''] = key.split('\0');
  return tailsOf(filesIn(top, extension, workspace));
}

function aliases(top: string, workspace: Workspace): Table {
  const table = new Map<string, string[]>();
  for (const path of workspace.shared(pagesIn, top)) {
    const page = workspace.open(path, NOTE);
    for (const { value } of page ? valuesOf(page, 'aliases') : []) add(table, nameKey(value), path);
  }
  return table;
}

/** The files that a wikilink may mean. A path from the notes folder comes before a tail, and that before an alias. */
export function targetsOf(target: string, from: SourceFile, top: string, workspace: Workspace): readonly string[] {
  if (target === '') return [from.path];
  const isRelative = /^\.\.?\//.test(target);
  const whole = `/${nameKey(isRelative ? resolvePath(from.folder, target) : resolvePath(from.root, target.replace(/^\//, '')))}`;
  const find = (table: Table): readonly string[] | undefined => table.get(whole) ?? table.get(nameKey(target));

  const pages = find(workspace.shared(pageNames, top));
  if (pages) return pages;
  const extension = ATTACHMENT.exec(target)?.[1];
  const attachments = extension && find(workspace.shared(attachmentNames, `${top}\0${extension}`));
  return attachments || (workspace.shared(aliases, top).get(nameKey(target)) ?? NONE);
}

/** The files that another one links to. An ambiguous link counts for all that it may mean: it is one mistake. */
export function linkedPages(top: string, workspace: Workspace): ReadonlySet<string> {
  const linked = new Set<string>();
  const ambiguous = new Set<readonly string[]>();
  for (const path of workspace.shared(pagesIn, top)) {
    const page = workspace.open(path, NOTE, top);
    if (!page) continue;
    const wikilinked = page.derive(wikilinksOf).map(({ target }) => targetsOf(target, page, top, workspace));
    for (const targets of [...wikilinked, ...markdownTargetsOf(page).map((target) => [target])]) {
      const [first, second] = targets;
      if (second !== undefined) ambiguous.add(targets);
      else if (first !== undefined && first !== path) linked.add(first);
    }
  }
  for (const targets of ambiguous) for (const path of targets) linked.add(path);
  return linked;
}

function markdownTargetsOf(page: SourceFile): string[] {
  if (!/\][(:]/.test(page.text)) return [];
  return page.markdown.blocks
    .flatMap((block) => block.inlines)
    .flatMap((inline) => (inline.type === 'link' ? (markdownPathOf(inline.destination) ?? []) : []))
    .map((written) => linkedPath(parentOf(page.path), written));
}

/** Letters and digits alone, so that a heading's own words and its URL slug both match. */
export const headingKey = (heading: string): string => nameKey(heading).replace(/[^\p{L}\p{N}]/gu, '');

/** By `headingKey`. Undefined for a file that cannot be read as a note. */
export function headingsOf(path: string, workspace: Workspace): ReadonlyMap<string, string> | undefined {
  const page = path.endsWith('.md') ? workspace.open(path, NOTE) : undefined;
  if (!page) return undefined;
  const headings = page.markdown.blocks.filter((block) => block.type === 'heading');
  const titles = headings.map(({ lines }) => lines.map((line) => textOf(page.text, line)).join(' '));
  return new Map(titles.map((title) => [headingKey(title), title]));
}
