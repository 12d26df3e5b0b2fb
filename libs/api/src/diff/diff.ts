import { compareSides, Side, type DiffReport } from '@agentlint/access';
import { definedTasks } from '@agentlint/drift';
import {
  CONFIG_FILE,
  History,
  OWN_RULES,
  Session,
  SKIPPING_FILES,
  Snapshot,
  VISIBILITY_FILES,
  type Comparison,
  type ToolVersions,
  type Tree,
} from '@agentlint/engine';
import { maskSecrets } from '@agentlint/syntax';
import { TOOLBOX } from '@agentlint/tools';
import { CATALOG, today } from '../catalog';
import { targetsOf, type Target } from '../targets/targets';
import { defaultBase } from './base';

export interface DiffOptions {
  /** A folder of the workspace, from which the report's paths start. By default the current one. */
  readonly cwd?: string;
  /** By default `NX_BASE`, then `defaultBase` of nx.json, then `main`. Its merge base with the head is compared. */
  readonly base?: string;
  /** By default the working tree. */
  readonly head?: string;
}

export const TOOL_NAMES: Readonly<Record<string, string>> = Object.fromEntries(
  TOOLBOX.tools.map(({ id, name }) => [id, name]),
);

const PACK_CONFIGS = ['hdlinter.conf.json', '.toolint.toml', 'pyproject.toml'];

/** What a branch widens, narrows, changes and breaks. It reads git's objects, and runs no code of either side. */
export async function diff(options: DiffOptions = {}): Promise<DiffReport> {
  const { root, display } = targetsOf(options.cwd ?? process.cwd(), [])[0] as Target;
  const history = new History(root);
  if (options.head === undefined) void history.findUntracked();
  const tip = history.commit(options.head ?? 'HEAD');
  const named = options.base ?? (process.env.NX_BASE || defaultBase(history, tip));
  const [base, head] = [history.mergeBase(history.commit(named), tip), options.head === undefined ? undefined : tip];
  const { changes, tokens } = compareTrees(root, await history.compare(base, head));
  const shown = (path: string): string => display(path) || '.';
  return {
    version: 1,
    base,
    ...(head && { head }),
    changes: changes.map((change) => ({
      ...change,
      directories: change.directories.map(shown),
      file: maskSecrets(shown(change.file)),
    })),
    tokens: tokens.map((change) => ({ ...change, directory: shown(change.directory) })),
  };
}

export function compareTrees(root: string, comparison: Comparison): Pick<DiffReport, 'changes' | 'tokens'> {
  const options = { today: today() };
  const hiding = [CONFIG_FILE, ...SKIPPING_FILES, ...VISIBILITY_FILES.filter((name) => name !== '.gitignore')];
  const opened = (tree: Tree, whole: Snapshot): ((versions?: ToolVersions) => { side: Side; own: ToolVersions }) => {
    const linted = Session.on(whole, CATALOG, options);
    // Without the files by which a branch could keep a path from the review. A .gitignore hides nothing that is committed.
    const bare = whole.without(hiding);
    const own = linted.toolVersionsIn('');
    return (versions = own) => {
      const session = Session.on(bare, { ...CATALOG, pinnedVersions: () => versions }, options);
      return { side: new Side(tree, whole, session, linted), own };
    };
  };
  const { before, after, changed } = comparison;
  const snapshot = new Snapshot(root, before);
  const base = opened(before, snapshot)();
  const openHead = opened(after, snapshot.changedTo(after, changed));
  const head = openHead(base.own);
  return compareSides({
    comparison,
    base: base.side,
    head: head.side,
    upgraded: JSON.stringify(base.own) === JSON.stringify(head.own) ? undefined : openHead().side,
    rules: [...OWN_RULES, ...CATALOG.rules],
    packConfigs: PACK_CONFIGS,
    tasksIn: definedTasks,
  });
}
