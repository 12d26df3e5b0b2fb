import type { Failure, Preset, SkippedFile, Subject, TaskQuestion } from '@agentlint/engine';

/** The root task's project where the workspace has none at its root. A new one at `.` would break `defaultProject`. */
export const WORKSPACE_PROJECT_ROOT = '.agentlint';
export const WORKSPACE_PROJECT = 'agentlint-workspace';
export const REPORTS_FOLDER = '.agentlint/reports';
export const MANIFESTS = ['project.json', 'package.json'] as const;

/** The projects that hold harness files of their own, if they have any. All else is the root task's. */
export interface Layout {
  /** Sorted, and without the workspace root. */
  readonly roots: readonly string[];
  readonly hasRootProject: boolean;
}

export interface PlanRequest {
  readonly layout: Layout;
  readonly preset?: Preset;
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
  /** Files of which only a part matters, which is among the facts. Absent where there are none. */
  readonly glimpsed?: readonly string[];
  /** A digest of what no file's content shows. Absent where there is nothing to say. */
  readonly facts?: string;
  readonly questions: readonly TaskQuestion[];
  /** A digest of all that the result depends on, but for the project graph and agentlint itself. */
  readonly basis: string;
}

export interface Plan {
  /** A digest of this copy of agentlint. */
  readonly build: string;
  /** The lockfile's packages that are inputs of the root task, and of each other one. */
  readonly externals: { readonly root: readonly string[]; readonly project: readonly string[] };
  readonly tasks: readonly TaskPlan[];
}
