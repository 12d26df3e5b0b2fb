import {
  foldersUp,
  parentOf,
  type Reference,
  type ReferenceContext,
  type SourceFile,
  type Workspace,
} from '@agentlint/engine';
import { isMarkdown, isShipped } from '@agentlint/harness/audience';
import { digitFinder, lazy, type Block, type Range } from '@agentlint/syntax';
import { Outline } from './outline';
import { compareLines, declaredIn, lineOf, PRODUCTS, type Declared, type Line, type Product } from './products';

/** A version that the text gives for a product. */
interface Stated extends Range {
  readonly product: Product;
  readonly line: Line;
  /** As in `18+`. */
  readonly orLater: boolean;
}

export interface OutdatedVersion {
  readonly range: Range;
  readonly product: string;
  readonly stated: string;
  readonly declared: string;
  readonly manifest: string;
}

const keyOf = (name: string): string => name.toLowerCase().replace(/\.?js$|\W/g, '');
const productsByKey = lazy(() => new Map(PRODUCTS.map((product) => [keyOf(product.name), product])));
const beforeNumber = lazy(() => {
  const names = PRODUCTS.map(({ name }) => name.replace(/\.?js$/i, '').replace(' ', ' ?')).join('|');
  return String.raw`(?<![\w/@-])((?:${names})(?:\.?js)?)[*_:]{0,3}(?: {1,40}[|(])? ?(?<=[ (])(?:version )?[*_]{0,2}(>= ?|≥ ?)?v?`;
});
const NUMBER = String.raw`(\d{1,2}(?:\.\d+){0,2})(?:\.x)?(\+| or (?:later|newer|higher|above))?(?![\w%-]|\.\d)`;
const statement = lazy(() => new RegExp(beforeNumber() + NUMBER, 'gi'));
const numberFinder = lazy(() => digitFinder(beforeNumber(), 'i'));

/** The sentence is about what the project is made with. A list item or a table cell needs no such words. */
const STACK =
  /\b(?:built (?:with|on)|uses?|using|runs on|based on|written in|requires?|stack|framework|is an?|we are on)\b/i;
const OTHER_TIME =
  /\b(?:migrat|upgrad|downgrad|legacy|compatib|support|introduc|deprecat|remov|previous|former|example|e\.g)|\b(?:since|from|until|before|after|older|old|was|were|not|never|no|avoid|unlike|like|if|when|than|vs|as of|new in)\b|n['’]t\b/i;
/** In "React 18 hooks" the version dates the feature. */
const ENDS_THE_NAME =
  /^[*_]{0,2}(?:\s*(?:$|[^\w\s])| (?:and|with|for|on|as|in|using|app|application|project|monorepo|site|frontend|backend|server|api|spa|lts|required|is required)\b)/i;
const REACH = 300;

function statementsIn(file: SourceFile): readonly Stated[] {
  const found: Stated[] = [];
  if (numberFinder()(file.text, 0) === file.text.length) return found;
  const pattern = statement();
  for (let match = pattern.exec(file.text); match; match = pattern.exec(file.text)) {
    const [whole, name = '', atLeast, version = '', later] = match;
    const product = productsByKey().get(keyOf(name));
    if (!product || /^[0.]+$/.test(version)) continue;
    const range = { start: match.index, end: match.index + whole.length };
    found.push({ ...range, product, line: lineOf(version, product.depth), orLater: Boolean(atLeast ?? later) });
  }
  return found;
}

export function statesVersion(file: SourceFile): boolean {
  return file.derive(statementsIn).length > 0;
}

/** Versions that the file gives for the project, where every manifest has a later one. */
export const outdatedVersions: Reference<readonly OutdatedVersion[]> = (context) => {
  const { file } = context;
  const all = file.derive(statementsIn);
  const claims = all.length > 0 && isMarkdown(file) ? aboutTheProject(all, file) : [];
  if (claims.length === 0 || context.resolve(isShipped)) return [];
  // A file that also names the present version is comparing the two.
  const newest = new Map<Product, Line>();
  for (const { product, line } of all)
    if (line.length === product.depth && compareLines(line, newest.get(product) ?? [0]) >= 0) newest.set(product, line);
  return claims.flatMap((stated) => {
    const { product, line, start, end } = stated;
    // A package may go on offering an older interface, as `zod/v3` does.
    if (file.derive(olderInterfaces).has(`${keyOf(product.name)}/v${line[0]}`)) return [];
    const { oldest, file: manifest } = laterThan(stated, context) ?? {};
    if (!oldest || !manifest || compareLines(newest.get(product) ?? line, oldest) >= 0) return [];
    return {
      range: { start, end },
      product: product.name,
      stated: line.join('.'),
      declared: oldest.join('.'),
      manifest,
    };
  });
};

const olderInterfaces = ({ text }: SourceFile): ReadonlySet<string> => new Set(text.match(/\b[a-z]{2,12}\/v\d+\b/g));

function aboutTheProject(all: readonly Stated[], file: SourceFile): Stated[] {
  const outline = new Outline(file.text);
  const claims: Stated[] = [];
  let next = 0;
  for (const block of file.markdown.blocks) {
    const place = outline.place(block);
    const isLive = place && !place.introduced && block.type !== 'fence' && !OTHER_TIME.test(place.titles.at(-1) ?? '');
    for (let stated = all[next]; stated && stated.start < block.end; stated = all[++next]) {
      if (isLive && stated.start >= block.start && describesStack(stated, block, file.text)) claims.push(stated);
    }
  }
  return claims;
}

function describesStack({ start, end }: Stated, block: Block, text: string): boolean {
  const before =
    text
      .slice(Math.max(block.start, start - REACH), start)
      .split(/[.!?]\s/)
      .at(-1) ?? '';
  const [after = ''] = text.slice(end, Math.min(block.end, end + REACH)).split(/[.!?]\s/, 1);
  if (OTHER_TIME.test(before + after) || !ENDS_THE_NAME.test(after)) return false;
  return block.inList || block.type === 'cell' || STACK.test(before) || /^\W*$|:\W*$/.test(before);
}

/** The oldest of the declarations that speak for the file, if even that one is later than the text's. */
function laterThan({ product, line, orLater }: Stated, { file, workspace }: ReferenceContext): Declared | undefined {
  const outdates = (declared: readonly Declared[]): Declared | undefined => {
    const oldest = oldestOf(declared.filter(({ isFloor }) => isFloor || !orLater));
    return oldest?.oldest && compareLines(line, oldest.oldest) < 0 ? oldest : undefined;
  };
  for (const folder of foldersUp(file.root)) {
    const declared = declaredIn(folder, product, workspace);
    if (declared.length === 0) continue;
    const later = outdates(declared);
    if (!later?.oldest || file.root !== '') return later;
    // Instructions at the top may mean any package. Where all agree, the manifest beside them is the one to name.
    const anywhere = outdates(workspace.shared(declaredAnywhere, product.name));
    return anywhere?.oldest && compareLines(anywhere.oldest, later.oldest) === 0 ? later : anywhere;
  }
  return file.root === '' ? outdates(workspace.shared(declaredAnywhere, product.name)) : undefined;
}

/** One that cannot be told comes first, since it may be any version. */
function oldestOf(declared: readonly Declared[]): Declared | undefined {
  return [...declared].sort((a, b) => compareLines(a.oldest ?? [-1], b.oldest ?? [-1]))[0];
}

/** The oldest floor and the oldest declaration of any kind. */
function declaredAnywhere(name: string, workspace: Workspace): Declared[] {
  const product = productsByKey().get(keyOf(name));
  if (!product) return [];
  const files = workspace.allMatches('', [...new Set(product.sources.map(({ file }) => `**/${file}`))]);
  const all = [...new Set(files.map(parentOf))].flatMap((folder) => declaredIn(folder, product, workspace));
  return [oldestOf(all), oldestOf(all.filter(({ isFloor }) => isFloor))].flatMap((one) => one ?? []);
}
