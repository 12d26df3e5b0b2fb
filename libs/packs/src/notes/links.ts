import {
  matchesGlobs,
  nameOf,
  relativePath,
  resolvePath,
  type FileConfig,
  type Reference,
  type ReferenceContext,
  type Workspace,
} from '@agentlint/engine';
import { nearestName } from '@agentlint/syntax';
import { headingKey, headingsOf, linkedPages, pagesIn, targetsOf } from './graph';
import { mentionsNotes, notesSettings } from './settings';
import { wikilinksOf, type Wikilink } from './wikilinks';

export interface ResolvedLink extends Wikilink {
  /** The files that it may mean: none when it is broken, several when it is ambiguous. */
  readonly targets: readonly string[];
  readonly lacksHeading?: boolean;
  /** The note or heading that it most likely misspells. */
  readonly nearest?: string;
}

/** Past this, comparing each broken link with every name would cost the square of the folder's size. */
const MOST_NAMES_COMPARED = 500;

/** Links reach across the notes folders that lie inside one another. */
function topOf({ layers }: FileConfig): string {
  return layers.find(({ values }) => mentionsNotes(values) && values.notes !== false)?.folder ?? '';
}

function namesToSuggest(top: string, workspace: Workspace): readonly string[] {
  const pages = workspace.shared(pagesIn, top);
  return pages.length > MOST_NAMES_COMPARED ? [] : pages.map((path) => nameOf(path).slice(0, -'.md'.length));
}

/** Empty where the check is off. Leaves out links to what git ignores. */
export const resolvedLinks: Reference<readonly ResolvedLink[]> = (context) => {
  const { file, workspace, config } = context;
  if (!notesSettings(config).checks.links) return [];
  const top = topOf(config);
  return file.derive(wikilinksOf).flatMap((link): ResolvedLink[] => {
    const targets = targetsOf(link.target, file, top, workspace);
    const [first] = targets;
    if (first === undefined) {
      if (isUnjudged(link.target, context)) return [];
      return [{ ...link, targets, nearest: nearestName(link.target, workspace.shared(namesToSuggest, top)) }];
    }
    const headings = link.heading && targets.length === 1 ? workspace.shared(headingsOf, first) : undefined;
    if (!link.heading || !headings || headings.has(headingKey(link.heading))) return [{ ...link, targets }];
    const nearest = headings.size > MOST_NAMES_COMPARED ? undefined : nearestName(link.heading, headings.values());
    return [{ ...link, targets, lacksHeading: true, nearest }];
  });
};

function isUnjudged(target: string, { file, workspace }: ReferenceContext): boolean {
  const folders = target.startsWith('.') ? [file.folder] : [file.root, file.folder];
  // A bare name such as `build` is a note's, whatever git ignores by that name.
  const names = /\.\w+$/.test(target) ? [target, `${target}.md`] : [`${target}.md`];
  const paths = folders.flatMap((folder) => names.map((name) => resolvePath(folder, name.replace(/^\//, ''))));
  return paths.some((path) => workspace.status(path) === 'unjudged');
}

export const isOrphan: Reference<boolean> = ({ file, workspace, config }) => {
  const { checks, entry_points } = notesSettings(config);
  if (!checks.orphans || matchesGlobs(relativePath(file.root, file.path), entry_points)) return false;
  return !workspace.shared(linkedPages, topOf(config)).has(file.path);
};
