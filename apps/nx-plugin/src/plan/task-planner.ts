import {
  childOf,
  compareText,
  digestOf,
  FileSystem,
  foldersUp,
  groupBy,
  isWithin,
  nameOf,
  parentOf,
  type FolderGlob,
  type Footprint,
  type Observed,
  type OpenArea,
  type Session,
  type Workspace,
} from '@agentlint/api';
import { defaultGlobs } from './default-globs';
import { filesetsOf, type Site } from './filesets';
import { GraphSources } from './graph-sources';
import { ownerIn, WORKSPACE_LISTS } from './layout';
import { needsOf } from './needs';
import { literalGlob } from './nx-globs';
import type { Parts } from './parts';
import type { Found } from './search';
import type { Share } from './shares';
import { REPORTS_FOLDER, type Layout, type TaskPlan } from './types';

export interface Surroundings {
  readonly session: Session;
  readonly layout: Layout;
  /** The outermost projects inside each. */
  readonly nested: ReadonlyMap<string, readonly string[]>;
  readonly found: Found;
  readonly observed: Observed;
  readonly parts: Parts;
}

/** Turns a project's share of the files into a task. */
export class TaskPlanner {
  private readonly session: Session;
  private readonly layout: Layout;
  private readonly nested: Surroundings['nested'];
  private readonly parts: Parts;
  private readonly ownerOf: (path: string) => string;
  private readonly areasByOwner: ReadonlyMap<string, readonly OpenArea[]>;
  /** Nx may hash a file that git's other patterns keep a task from linting. */
  private readonly excludedByOwner: ReadonlyMap<string, readonly string[]>;
  private readonly defaultGlobs = defaultGlobs();
  private readonly graphSources: GraphSources;
  private readonly disk: FileSystem;
  private readonly filesets = new Map<string, readonly string[]>();
  private readonly contents = new Map<string, string>();

  constructor({ session, layout, nested, found, observed, parts }: Surroundings) {
    const { root } = session.options;
    this.session = session;
    this.layout = layout;
    this.nested = nested;
    this.parts = parts;
    this.ownerOf = ownerIn(layout);
    this.graphSources = new GraphSources(root, layout, observed, parts);
    this.disk = new FileSystem(root, {}, observed);
    this.areasByOwner = groupBy(found.areas, (area) => this.ownerOf(area.root));
    this.excludedByOwner = groupBy(found.excluded, this.ownerOf);
  }

  /** Whether the earlier plan's task for this folder is still right, or that it had none. */
  stillHolds(folder: string, share: Share, earlier: TaskPlan | undefined): boolean {
    return this.parts.reuse(`task ${folder}`, this.keyOf(folder, share, earlier)) !== undefined;
  }

  /** Undefined where the project has nothing to lint. */
  async plan(folder: string, share: Share): Promise<TaskPlan | undefined> {
    const { session } = this;
    await session.prepare(share.subjects);
    const { value: task, consulted } = session.consulting(() => {
      const { footprint, accepted } = session.tracePrepared(share.subjects);
      const isNeeded = folder === '' || accepted.length + share.failures.length > 0;
      return isNeeded ? this.taskOf(folder, { ...share, subjects: accepted }, footprint) : undefined;
    });
    const region = { folder, except: this.nested.get(folder) ?? [] };
    this.parts.add(`task ${folder}`, { key: this.keyOf(folder, share, task), region, consulted });
    return task;
  }

  /** Stands for all that `taskOf` takes from anywhere but the session. */
  private keyOf(folder: string, share: Share, task: TaskPlan | undefined): string {
    const place = [this.nested.get(folder), this.layout.hasRootProject, this.areasOver(folder)];
    const ofGraph = task && [this.sourcesOf(task.questions), this.tagSourcesOf(task.tagQuestions)];
    return digestOf(JSON.stringify([share, place, this.excludedByOwner.get(folder), ofGraph]));
  }

  private taskOf(folder: string, share: Share, footprint: Footprint): TaskPlan {
    const site = this.siteOf(folder);
    const questions = footprint.taskQuestions;
    const watched = [...this.sourcesOf(questions), ...this.listsFor(share, site)];
    const areas = this.areasOver(folder);
    const needs = needsOf({ share, footprint, watched, areas, projectGlobs: this.defaultGlobs }, site);
    const files = [...needs.paths].filter(this.isHashed).sort();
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
    const workspaceFiles = files.filter((path) => !isProjectFile(path));
    const id = digestOf(folder).slice(0, 12);
    return {
      folder,
      id,
      report: `${REPORTS_FOLDER}/${(nameOf(folder) || 'workspace').replace(/[^\w-]+/g, '_').slice(0, 40)}-${id}.json`,
      ...share,
      filesets: this.sharedCopyOf(filesetsOf(needs, site)),
      projectFiles: files.filter(isProjectFile),
      workspaceFiles,
      shared: {
        id: digestOf(JSON.stringify(workspaceFiles)).slice(0, 12),
        digest: digestOf(JSON.stringify(withContent(workspaceFiles))),
      },
      facts: facts.some((list) => list.length > 0) ? digestOf(JSON.stringify(facts)) : undefined,
      questions,
      tagQuestions: footprint.tagQuestions,
      tagSources: this.tagSourcesOf(footprint.tagQuestions),
      basis: digestOf(JSON.stringify([facts, share.subjects, withContent(files)])),
    };
  }

  /** Most projects have the same inputs, and one array for all of them is stored once. */
  private sharedCopyOf(filesets: readonly string[]): readonly string[] {
    const key = filesets.join('\0');
    if (!this.filesets.has(key)) this.filesets.set(key, filesets);
    return this.filesets.get(key) ?? filesets;
  }

  private areasOver(folder: string): OpenArea[] {
    return foldersUp(folder).flatMap((above) => this.areasByOwner.get(above) ?? []);
  }

  private sourcesOf(questions: TaskPlan['questions']): FolderGlob[] {
    return questions.flatMap((question) => this.graphSources.of(question));
  }

  private tagSourcesOf(questions: TaskPlan['tagQuestions']): string[] {
    const roots = questions.flatMap(({ root, among }) => (among === 'all' ? this.layout.roots : among ? [] : [root]));
    return [...new Set(roots.map((root) => childOf(literalGlob(root), '*')))];
  }

  private siteOf(folder: string): Site {
    const { workspace } = this.session;
    const nested = this.nested.get(folder) ?? [];
    return {
      folder,
      nested,
      hasProjectRoot: folder === '' ? this.layout.hasRootProject : literalGlob(folder) === folder,
      owns: (path) => isWithin(path, folder) && (nested.length === 0 || this.ownerOf(path) === folder),
      emptyAround: (inner) =>
        // The project shows that the folders above it hold a file.
        foldersUp(inner).findLast((one) => !isWithin(folder, one) && workspace.shared(isEmpty, one)),
      filesIn: (top) => workspace.allMatches(top, ['**/*']),
    };
  }

  /** Files under a package.json that is no project come to this task when their package leaves the workspaces. */
  private listsFor({ subjects }: Share, site: Site): FolderGlob[] {
    const between = new Set(subjects.flatMap(({ path }) => foldersUp(parentOf(path))));
    const isStray = (above: string): boolean =>
      above !== site.folder && site.owns(above) && this.session.workspace.isFile(childOf(above, 'package.json'));
    return [...between].some(isStray) ? WORKSPACE_LISTS.map((pattern) => ({ folder: '', pattern })) : [];
  }

  private readonly isHashed = (path: string): boolean => {
    try {
      return this.session.holdsFile(path);
    } catch {
      // The search reports a folder that cannot be read.
      return false;
    }
  };

  private contentOf(path: string): string {
    let digest = this.contents.get(path);
    if (digest === undefined) this.contents.set(path, (digest = this.read(path)));
    return digest;
  }

  private read(path: string): string {
    try {
      const { text, encoding, bytes } = this.disk.read(path);
      return digestOf(`${encoding} ${bytes} ${text}`);
    } catch {
      return 'unreadable';
    }
  }
}

function isEmpty(folder: string, workspace: Workspace): boolean {
  return workspace.status(folder) === 'missing' && workspace.realPath(folder) === folder;
}
