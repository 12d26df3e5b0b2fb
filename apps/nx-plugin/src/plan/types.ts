import type {
  Failure,
  HashedLoads,
  Preset,
  SkippedFile,
  Subject,
  TagQuestion,
  TagsByRoot,
  TaskQuestion,
} from '@agentlint/engine';

export const REPORTS_FOLDER = '.agentlint/reports';
export const MANIFESTS = ['project.json', 'package.json'] as const;

/** The projects that hold harness files of their own, if they have any. All else is the root task's. */
export interface Layout {
  /** Sorted, and without the workspace root. */
  readonly roots: readonly string[];
  readonly hasRootProject: boolean;
}

/** What the workspace's manifests say of its projects. */
export interface Survey {
  readonly layout: Layout;
  /** The roots, as Nx writes them, of the projects that have a pattern under `implicitDependencies`. */
  readonly dependOnPattern: readonly string[];
}

export interface PlanRequest {
  readonly layout: Layout;
  readonly preset?: Preset;
  /** The graph's, where they change an answer. Without them, those that the manifests declare count. */
  readonly tags?: TagsByRoot;
}

export interface TaskPlan {
  /** The project's root, or '' for the root task. */
  readonly folder: string;
  /** Fit for a file's name and a variable's, and no other task's. */
  readonly id: string;
  readonly report: string;
  readonly subjects: readonly Subject[];
  readonly skipped: readonly SkippedFile[];
  readonly failures: readonly Failure[];
  /** Nx's file inputs. */
  readonly filesets: readonly string[];
  /** The existing files that the result depends on, by how `filesets` reaches them. */
  readonly projectFiles: readonly string[];
  readonly workspaceFiles: readonly string[];
  /** Names the list of `workspaceFiles`, and digests their content. */
  readonly shared: { readonly id: string; readonly digest: string };
  /** A digest of what no file's content shows. Absent where there is nothing to say. */
  readonly facts?: string;
  readonly questions: readonly TaskQuestion[];
  readonly tagQuestions: readonly TagQuestion[];
  /** Globs from the workspace root for the files that a plugin may infer those tags from. */
  readonly tagSources: readonly string[];
  /** A digest of all that the result depends on, but for the project graph and agentlint itself. */
  readonly basis: string;
}

/** What happened at a path since a plan was made. */
export interface Change {
  readonly path: string;
  /** A `file` came or went. So did a `folder`, or anything in it may differ. */
  readonly what: 'content' | 'file' | 'folder';
}

export interface Plan {
  readonly layout: Layout;
  /** A digest of this copy of agentlint. */
  readonly build: string;
  /** What the hashes stand for of each module with custom rules. */
  readonly loads: Readonly<Record<string, HashedLoads>>;
  /** The root task comes first. */
  readonly tasks: readonly TaskPlan[];
}
