import { childOf, globBase, relativePath, type Reference, type SourceFile } from '@agentlint/engine';
import { kindOf, type KindId, type Toolbox } from '@agentlint/harness';
import { isShipped } from '@agentlint/harness/audience';
import { spelledOut } from '@agentlint/harness/model/places';
import { textOf, type Range } from '@agentlint/syntax';
import { withoutDialect } from './dialect';

const FEWEST_SHARED = 4;
/** Of the longer file's passages. With fewer, they are two rules that share a name. */
const LEAST_SHARE = 0.6;
/** Links between rules name each tool's own folder and extension. */
const RULE_PATH = /(?:mdc:)?(?<![\w./-])[\w./-]{0,200}?([\w-]{1,100})(?:\.instructions)?\.mdc?\b/g;

interface RuleFolder {
  readonly folder: string;
  readonly suffix: string;
  readonly kind: KindId;
}

/** A copy is compared with those before it, so the first folder asks nothing. */
function ruleFolders({ kinds }: Toolbox): RuleFolder[] {
  return kinds
    .filter(({ role, syntax, scope }) => role === 'rule' && syntax === 'markdown' && scope === undefined)
    .flatMap(({ id, patterns }) =>
      patterns.flatMap(spelledOut).map((pattern) => ({
        folder: globBase(pattern),
        suffix: pattern.slice(pattern.lastIndexOf('*') + 1),
        kind: id,
      })),
    )
    .filter(({ folder, suffix }) => /^[^*]+$/.test(folder) && suffix.startsWith('.'));
}

export interface RuleDivergence extends Range {
  readonly other: string;
  /** Where this file lacks a passage and has none of its own. */
  readonly lackedLine?: number;
}

/** How the rule differs from the first copy of it in another tool's folder, unless it agrees with some copy. */
export const ruleDivergence: Reference<RuleDivergence | undefined> = ({ file, workspace, resolve }) => {
  const folders = kindOf(file).toolbox.derive(ruleFolders);
  const within = relativePath(file.root, file.path);
  const place = folders.findIndex(({ folder, suffix }) => within.startsWith(`${folder}/`) && within.endsWith(suffix));
  const own = folders[place];
  if (!own) return undefined;
  const name = within.slice(own.folder.length, -own.suffix.length);
  const differences = folders
    .slice(0, place)
    .filter(
      ({ folder, suffix, kind }) => kind !== own.kind && !workspace.surelyLacks(file.root, folder + name + suffix),
    )
    .flatMap(
      ({ folder, suffix, kind }) => workspace.open(childOf(file.root, folder + name + suffix), kind, file.root) ?? [],
    )
    .filter((other) => isCopy(file, other))
    .map((other) => differenceFrom(other, file));
  return differences.length > 0 && differences.every(Boolean) && !resolve(isShipped) ? differences[0] : undefined;
};

/** By their words, without white space. Titles and comments are left out, since generators add their own. */
function passagesOf(file: SourceFile): Map<string, Range> {
  const { toolbox } = kindOf(file);
  return new Map(
    file.markdown.blocks
      .filter(({ type }) => type !== 'heading' && type !== 'html')
      .map(({ lines, start, end }) => {
        const words = lines.map((line) => textOf(file.text, line)).join(' ');
        return [
          withoutDialect(words.replace(RULE_PATH, '$1'), toolbox).replace(/\s+/g, ''),
          lines[0] ?? { start, end },
        ];
      }),
  );
}

function isCopy(file: SourceFile, other: SourceFile): boolean {
  const [mine, theirs] = [file.derive(passagesOf), other.derive(passagesOf)];
  const shared = [...mine.keys()].filter((words) => theirs.has(words)).length;
  return shared >= Math.max(FEWEST_SHARED, LEAST_SHARE * Math.max(mine.size, theirs.size));
}

function differenceFrom(other: SourceFile, file: SourceFile): RuleDivergence | undefined {
  const onlyIn = (one: SourceFile, another: SourceFile): Range | undefined =>
    [...one.derive(passagesOf)].find(([words]) => !another.derive(passagesOf).has(words))?.[1];
  const own = onlyIn(file, other);
  if (own) return { start: own.start, end: own.end, other: other.path };
  const lacked = onlyIn(other, file);
  return (
    lacked && { ...file.lines.rangeOfLine(1), other: other.path, lackedLine: other.lines.positionOf(lacked.start).line }
  );
}
