import {
  addTo,
  childOf,
  compareText,
  digestOf,
  FileSystem,
  foldersUp,
  isWithin,
  nameOf,
  openSession,
  parentOf,
  type FolderGlob,
  type Footprint,
  type Observed,
  type OpenArea,
  type Session,
} from '@agentlint/api';
import { digestOfBuild } from './build';
import { filesetsOf, type Site } from './filesets';
import { GraphSources } from './graph-sources';
import type { Earlier } from './kept';
import { ownerIn, WORKSPACE_LISTS } from './layout';
import { RuleLoads } from './loads';
import { needsOf } from './needs';
import { literalGlob } from './nx-globs';
import { sharesOf, type Share } from './shares';
import { defaultGlobs } from './default-globs';
import { REPORTS_FOLDER, type Layout, type Plan, type PlanRequest, type TaskPlan } from './types';
import { hasSameFiles, untouchedTasks } from './untouched';

/** Works out each task's files, and all that its result depends on. No rule runs. */
export async function planOf(
  root: string,
  { layout, preset, tags }: PlanRequest,
  observed: Observed,
  earlier?: Earlier<Plan>,
): Promise<Plan> {
  const untouched = untouchedTasks(earlier);
  const loads = new RuleLoads(root, observed);
  const session = openSession({
    root,
    preset,
    graph: 'pending',
    tags,
    customRules: false,
    traceModule: loads.trace,
    record: true,
    observed,
  });
  const found = session.discover();
  const planner = new Planner(session, layout, found.areas, observed);
  const tasks: TaskPlan[] = [];
  const shares = [...sharesOf(found, planner.ownerOf)].sort(([a], [b]) => compareText(b, a));
  const unclaimed: Share['skipped'] = [];
  // The root comes last, and mentions the skipped files of the projects that get no task.
  for (const [folder, share] of shares) {
    const unchanged = untouched.get(folder);
    if (unchanged && hasSameFiles(unchanged, share)) {
      tasks.push(unchanged);
      continue;
    }
    const { footprint, accepted } = await session.trace(share.subjects);
    if (folder === '') share.skipped.push(...unclaimed);
    if (folder === '' || accepted.length + share.failures.length > 0) {
      tasks.push(planner.taskOf(folder, { ...share, subjects: accepted }, footprint));
    } else {
      unclaimed.push(...share.skipped);
    }
  }
  return {
    build: digestOfBuild(observed),
    loads: { ...earlier?.value.loads, ...loads.byModule },
    tasks: tasks.reverse(),
  };
}

class Planner {
  readonly ownerOf: (path: string) => string;
  private readonly nested = new Map<string, string[]>();
  private readonly areasByOwner = new Map<string, OpenArea[]>();
  /** Nx may hash a file that git's other patterns keep a task from linting. */
  private readonly excludedByOwner = new Map<string, string[]>();
  private readonly defaultGlobs = defaultGlobs();
  private readonly graphSources: GraphSources;
  private readonly disk: FileSystem;
  private readonly emptyFolders = new Map<string, string | undefined>();
  private readonly contents = new Map<string, string | undefined>();

  constructor(
    private readonly session: Session,
    private readonly layout: Layout,
    areas: readonly OpenArea[],
    private readonly observed: Observed,
  ) {
    const { root } = session.options;
    this.ownerOf = ownerIn(layout);
    this.graphSources = new GraphSources(root, layout, observed);
    this.disk = new FileSystem(root, {}, observed);
    for (const folder of layout.roots) addTo(this.nested, this.ownerOf(parentOf(folder)), folder);
    for (const area of areas) addTo(this.areasByOwner, this.ownerOf(area.root), area);
    for (const path of session.excluded) addTo(this.excludedByOwner, this.ownerOf(path), path);
  }

  taskOf(folder: string, share: Share, footprint: Footprint): TaskPlan {
    const site = this.siteOf(folder);
    const questions = footprint.taskQuestions;
    const watched = [...questions.flatMap((question) => this.graphSources.of(question)), ...this.listsFor(share, site)];
    const areas = foldersUp(folder).flatMap((above) => this.areasByOwner.get(above) ?? []);
    const needs = needsOf({ share, footprint, watched, areas, projectGlobs: this.defaultGlobs }, site);
    const files = [...needs.paths].filter((path) => this.contentOf(path) !== undefined).sort();
    const isProjectFile = (path: string): boolean => site.hasProjectRoot && site.owns(path);

    // Where a file's place does not settle what it is and whose, the task's list of files is a fact like any other.
    const unusual = share.subjects.filter(
      ({ path, roles, importedBy, onlyLocked }) =>
        (importedBy ?? onlyLocked) !== undefined || !isProjectFile(path) || roles.some(({ root }) => root !== folder),
    );
    const skipped = share.skipped.toSorted((a, b) => compareText(a.file, b.file));
    const excluded = this.excludedByOwner.get(folder) ?? [];
    const withContent = (paths: readonly string[]): unknown[] => paths.map((path) => [path, this.contentOf(path)]);
    // Locked rules check these, though Nx does not see them.
    const hidden = withContent(share.subjects.filter((subject) => subject.hidden).map(({ path }) => path));
    const facts = [Object.entries(footprint.facts), unusual, skipped, share.failures, excluded, hidden];
    const tagged = footprint.tagQuestions.flatMap(({ root, among }) =>
      among === 'all' ? this.layout.roots : among ? [] : [root],
    );
    const workspaceFiles = files.filter((path) => !isProjectFile(path));
    const id = digestOf(folder).slice(0, 12);
    return {
      folder,
      id,
      report: `${REPORTS_FOLDER}/${(nameOf(folder) || 'workspace').replace(/[^\w-]+/g, '_').slice(0, 40)}-${id}.json`,
      ...share,
      filesets: filesetsOf(needs, site),
      projectFiles: files.filter(isProjectFile),
      workspaceFiles,
      shared: {
        id: digestOf(JSON.stringify(workspaceFiles)).slice(0, 12),
        digest: digestOf(JSON.stringify(withContent(workspaceFiles))),
      },
      partlyRead: footprint.partlyRead.length > 0 ? footprint.partlyRead : undefined,
      facts: facts.some((list) => list.length > 0) ? digestOf(JSON.stringify(facts)) : undefined,
      questions,
      tagQuestions: footprint.tagQuestions,
      tagSources: [...new Set(tagged.map((root) => childOf(literalGlob(root), '*')))],
      basis: digestOf(JSON.stringify([facts, share.subjects, withContent(files)])),
    };
  }

  private siteOf(folder: string): Site {
    return {
      folder,
      nested: this.nested.get(folder) ?? [],
      hasProjectRoot: folder === '' ? this.layout.hasRootProject : literalGlob(folder) === folder,
      owns: (path) => isWithin(path, folder) && this.ownerOf(path) === folder,
      emptyAround: this.emptyAround,
      filesIn: (top) => this.session.workspace.allMatches(top, ['**/*']),
    };
  }

  private readonly emptyAround = (folder: string): string | undefined => {
    if (folder === '') return undefined;
    if (!this.emptyFolders.has(folder)) {
      const { workspace } = this.session;
      const isEmpty = (): boolean => workspace.status(folder) === 'missing' && workspace.realPath(folder) === folder;
      this.emptyFolders.set(folder, this.emptyAround(parentOf(folder)) ?? (isEmpty() ? folder : undefined));
    }
    return this.emptyFolders.get(folder);
  };

  /** Files under a package.json that is no project come to this task when their package leaves the workspaces. */
  private listsFor({ subjects }: Share, site: Site): FolderGlob[] {
    const between = new Set(subjects.flatMap(({ path }) => foldersUp(parentOf(path))));
    const isStray = (above: string): boolean =>
      above !== site.folder && site.owns(above) && this.session.workspace.isFile(childOf(above, 'package.json'));
    return [...between].some(isStray) ? WORKSPACE_LISTS.map((pattern) => ({ folder: '', pattern })) : [];
  }

  /** A digest of a regular file. Undefined for anything else, and for a file that git ignores and nothing read. */
  private contentOf(path: string): string | undefined {
    if (this.observed.folders.get(parentOf(path))?.get(nameOf(path)) !== 'file') return undefined;
    if (!this.contents.has(path)) this.contents.set(path, this.read(path));
    return this.contents.get(path);
  }

  private read(path: string): string | undefined {
    try {
      if (!this.observed.files.has(path) && !this.session.workspace.isFile(path)) return undefined;
      const { text, encoding, bytes } = this.disk.read(path);
      return digestOf(`${encoding} ${bytes} ${text}`);
    } catch {
      return 'unreadable';
    }
  }
}
