// What custom rules may know of other files. These shapes are a promise to users; those of the built-in references are not.
import { stalePaths } from '@agentlint/drift';
import type { Reference, View } from '@agentlint/engine';
import { hookScripts } from '@agentlint/harness/hooks/scripts';
import { importFaults, importWalk } from '@agentlint/harness/imports/faults';
import { rangeOf, type Range } from '@agentlint/syntax';
import { toolHarnesses, type ToolHarness } from './public-model';

/** A script that a hook starts. The range is the word that names it. */
export interface StartedScript extends Range {
  readonly event: string;
  /** From the workspace root. */
  readonly path: string;
  /** Whether the hook finds a file there. */
  readonly found: boolean;
  /** Absent where the script is started directly. */
  readonly interpreter?: string;
}

/** A file that an `@` import loads. The range is the import in the checked file that leads to it. */
export interface ImportedFile extends Range {
  /** From the workspace root. */
  readonly path: string;
  /** 1 where the checked file imports it itself. */
  readonly depth: number;
}

/** A link or path that leads nowhere. */
export interface MissingPath extends Range {
  readonly written: string;
  /** An existing path that it may mean, as it would be written. */
  readonly nearest?: string;
}

export interface PublicReferences {
  /** For each tool in use, what it has when it is started in the file's `root`. */
  readonly harness: Reference<readonly ToolHarness[]>;
  readonly hookScripts: Reference<readonly StartedScript[]>;
  readonly imports: Reference<readonly ImportedFile[]>;
  readonly stalePaths: Reference<readonly MissingPath[]>;
}

const viewOf = <T>(id: keyof PublicReferences, basis: Reference<unknown>, view: Reference<T>): View<T> =>
  Object.assign(view, { id, basis });

const views = {
  harness: Object.assign(
    viewOf('harness', toolHarnesses, ({ resolve }) => resolve(toolHarnesses)),
    { onDemand: true as const },
  ),
  hookScripts: viewOf('hookScripts', hookScripts, ({ resolve }) =>
    resolve(hookScripts).map(({ start, end, event, path, status, interpreter }) => ({
      start,
      end,
      event,
      path,
      found: status === 'file',
      interpreter,
    })),
  ),
  imports: viewOf('imports', importFaults, ({ resolve }) =>
    (resolve(importWalk)?.imports ?? []).flatMap(({ via, path, hop, outcome }) =>
      outcome === 'loaded' && path !== undefined ? [{ ...rangeOf(via), path, depth: hop }] : [],
    ),
  ),
  stalePaths: viewOf('stalePaths', stalePaths, ({ resolve }) =>
    resolve(stalePaths).map(({ range, name, nearest }) => ({ ...rangeOf(range), written: name, nearest })),
  ),
};

export const references: PublicReferences = views;
export const VIEWS: readonly View<unknown>[] = Object.values(views);
