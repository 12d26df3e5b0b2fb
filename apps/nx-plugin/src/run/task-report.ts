import type { Preset, Report } from '@agentlint/api';

/** A task's report says what it was made from, so that `agentlint report` can tell when it is out of date. */
export interface TaskReport extends Report {
  /** The files that its fixes changed. */
  readonly written?: readonly string[];
  readonly task?: { readonly folder: string; readonly preset?: Preset; readonly basis: string };
}
