import { childOf, globBase, relativePath, type Reference, type SourceFile, type Workspace } from '@agentlint/engine';
import { kindOf, kindsWhere, type KindId, type Toolbox } from '@agentlint/harness';
import { isShipped } from '@agentlint/harness/audience';
import { filesUnder } from '@agentlint/harness/context/listing';
import { kindsFor, spelledOut } from '@agentlint/harness/model/places';
import { entryOf, linesIn, rangeOf, stringAt, textOf, type Range } from '@agentlint/syntax';
import { withoutDialect } from './dialect';

/** In the order of the tools that read them. A copy is compared with those before it, so the first folder asks nothing. */
function skillFolders(toolbox: Toolbox): (readonly [folder: string, kind: KindId])[] {
  // A tool's shared folder comes before its own.
  const kinds = toolbox.tools.flatMap((tool) =>
    kindsFor('skills', tool, toolbox).sort((a, b) => Number(a.tool === tool) - Number(b.tool === tool)),
  );
  return [...new Set(kinds)].flatMap(({ id, patterns }) =>
    // Of two spellings, the plural is the usual one.
    patterns
      .flatMap(spelledOut)
      .map(globBase)
      .sort((a, b) => Number(b.endsWith('s')) - Number(a.endsWith('s')))
      .map((folder) => [folder, id] as const),
  );
}

export const COPIED_SKILL_KINDS = kindsWhere(({ id, toolbox }) =>
  toolbox.derive(skillFolders).some(([, kind]) => kind === id),
);

export interface SkillDivergence extends Range {
  readonly other: string;
  readonly part: 'description' | 'instructions' | 'bundled file';
  /** From the skill's folder. */
  readonly bundled?: string;
}

/** How the skill differs from its copies. Of several copies that agree with each other, only the first says so. */
export const skillDivergence: Reference<SkillDivergence | undefined> = ({ file, workspace, resolve }) => {
  // Only the paths of this one skill are asked for: a tool's whole list would make every skill an input of every other.
  const folders = kindOf(file).toolbox.derive(skillFolders);
  const within = relativePath(file.root, file.path);
  const place = folders.findIndex(([folder]) => within.startsWith(`${folder}/`));
  const inSkills = within.slice(folders[place]?.[0].length);
  const differences = folders
    .slice(0, Math.max(0, place))
    .flatMap(([folder, kind]) => workspace.open(childOf(file.root, folder + inSkills), kind, file.root) ?? [])
    .map((other) => differenceFrom(other, file, workspace));
  return differences.length > 0 && differences.every(Boolean) && !resolve(isShipped) ? differences[0] : undefined;
};

function differenceFrom(other: SourceFile, file: SourceFile, workspace: Workspace): SkillDivergence | undefined {
  if (other.realPath === file.realPath) return undefined;
  const neutral = neutralFor(file);
  const [mine, theirs] = [file, other].map((one) => stringAt(one.data, 'description'));
  if (mine && theirs && neutral(mine.value) !== neutral(theirs.value))
    return { ...rangeOf(mine), other: other.path, part: 'description' };

  const line = firstDifferingLine(file, other);
  if (line) return { ...line, other: other.path, part: 'instructions' };

  // A file that only one copy has may well belong to its tool.
  const bundled = filesUnder(file.folder, workspace)
    .map((path) => relativePath(file.folder, path))
    .find((name) => {
      if (name === file.name) return false;
      const [one, another] = [file, other].map(({ folder }) => workspace.read(childOf(folder, name)));
      return one !== undefined && another !== undefined && one !== another && neutral(one) !== neutral(another);
    });
  const name = entryOf(file.data, 'name')?.value ?? file.lines.rangeOfLine(1);
  return bundled === undefined ? undefined : { ...rangeOf(name), other: other.path, part: 'bundled file', bundled };
}

/** Without white space, since a formatter may have wrapped one copy anew. */
function neutralFor(file: SourceFile): (text: string) => string {
  const { toolbox } = kindOf(file);
  return (text) => withoutDialect(text.replace(/\s+/g, ' '), toolbox).replaceAll(' ', '');
}

function firstDifferingLine(file: SourceFile, other: SourceFile): Range | undefined {
  const neutral = neutralFor(file);
  const bodyOf = ({ text, frontmatter }: SourceFile): Range => ({ start: frontmatter.bodyStart, end: text.length });
  const theirs = neutral(textOf(other.text, bodyOf(other)));
  if (neutral(textOf(file.text, bodyOf(file))) === theirs) return undefined;
  let matched = 0;
  let last = file.lines.rangeOfLine(1);
  for (const line of linesIn(file.text, bodyOf(file))) {
    const mine = neutral(textOf(file.text, line));
    if (!theirs.startsWith(mine, matched)) return line;
    matched += mine.length;
    if (mine) last = line;
  }
  return last;
}
