import { groupBy, InputError, nameOf, type Diagnostic, type Disk, type Session, type Subject } from '@agentlint/engine';
import { toolboxOf, usesTool, type Tool } from '@agentlint/harness';
import { isBridge, type Bridge, type Obstacle } from '@agentlint/harness/bridges/bridge';
import { applyEdits, quote } from '@agentlint/syntax';
import type { Gap } from './gap';
import { instructionSearches } from './instructions';
import { PlannedDisk, type Planned } from './planned-disk';
import { skillSearches } from './skills';

export interface Step {
  readonly bridge: Bridge;
  readonly source: string;
  /** The first that needed it. */
  readonly tool: Tool;
  /** Started in a folder below, the tool asks before it follows the bridge. */
  readonly needsApproval: boolean;
}

export interface Left extends Obstacle {
  readonly source: string;
  readonly tools: readonly Tool[];
}

export interface Plan {
  readonly steps: readonly Step[];
  /** What the steps come to, by real path. */
  readonly planned: ReadonlyMap<string, Planned>;
  readonly left: readonly Left[];
  /** In use at the root. */
  readonly tools: readonly Tool[];
}

/** What a bridge mends, and a later one may still have to. */
const MENDED_RULES = ['context/unseen-instructions', 'skills/unseen-by-claude'];

/** Works out the bridges, and writes nothing. Each is tried on the model of its tool, and linted, before it counts. */
export function planSync(saved: Disk, open: (disk: Disk) => Session): Promise<Plan> {
  return new Planner(new PlannedDisk(saved), open).plan();
}

class Planner {
  private session: Session;
  private readonly steps: Step[] = [];
  private readonly refused = new Map<string, Obstacle>();

  constructor(
    private disk: PlannedDisk,
    private readonly open: (disk: Disk) => Session,
  ) {
    this.session = open(disk);
  }

  async plan(): Promise<Plan> {
    // One bridge can open another gap: a file of the tool's own may end its fallback to the shared ones.
    for (;;) {
      const taken = this.steps.length;
      const left = await this.pass();
      if (this.steps.length > taken) continue;
      const { workspace } = this.session;
      const { platforms } = this.session.configFor('AGENTS.md');
      const tools = toolboxOf(workspace).tools.filter(({ id }) => usesTool(id, '', workspace, platforms));
      return { steps: this.steps, planned: this.disk.planned, left, tools };
    }
  }

  private async pass(): Promise<Left[]> {
    const { subjects, failures } = this.session.discoverByPlace();
    if (failures.length > 0) throw new InputError(...failures);
    const present = subjects.filter(({ path }) => !this.session.isAbsent(path));
    const open: (Gap & Obstacle)[] = [];
    for (const search of [...instructionSearches(present, this.session), ...skillSearches(present, this.session)]) {
      const gap = search(this.session);
      const obstacle = gap && (await this.close(gap));
      const isNamed = open.some(({ source, rival }) => source === gap?.rival && rival === gap.source);
      if (gap && obstacle && !isNamed) open.push({ ...gap, ...obstacle });
    }
    const { workspace } = this.session;
    const alike = groupBy(open, ({ source, obstacle }) => `${workspace.realPath(source)}\0${obstacle}`);
    return [...alike.values()].flatMap((gaps) =>
      gaps
        .slice(0, 1)
        .map(({ source, obstacle }) => ({ source, obstacle, tools: [...new Set(gaps.map(({ tool }) => tool))] })),
    );
  }

  /** Takes the first bridge that works, or says why the best does not. */
  private async close(gap: Gap): Promise<Obstacle | undefined> {
    const obstacles: Obstacle[] = [];
    for (const option of gap.options) {
      const key = JSON.stringify([gap.source, gap.tool.id, option]);
      const obstacle = isBridge(option) ? (this.refused.get(key) ?? (await this.attempt(option, gap))) : option;
      if (!obstacle) return undefined;
      this.refused.set(key, obstacle);
      obstacles.push(obstacle);
    }
    return obstacles[0];
  }

  private async attempt(bridge: Bridge, gap: Gap): Promise<Obstacle | undefined> {
    const { file, link, edits = [] } = bridge;
    if (link !== undefined && !this.disk.git.setup.symlinks)
      return { obstacle: 'it takes a link, and this clone has none (core.symlinks is false)' };
    if (this.session.isAbsent(file)) return { obstacle: `${quote(file)} is outside the sparse checkout` };
    const text = applyEdits(this.session.workspace.read(file) ?? '', edits);
    const disk = this.disk.with(file, link === undefined ? { text } : { link });
    const session = this.open(disk);
    if (!gap.isClosedIn(session)) {
      const line = gap.cutAtLineIn?.(session);
      const outcome = line === undefined ? 'it would still not load it' : `it would cut it off at line ${line}`;
      return { obstacle: `through ${quote(file)}, ${outcome}` };
    }

    const paths = [gap.source, file, `${file}/${nameOf(gap.source)}`];
    const brought = await problemsIn(paths, session);
    const known = brought.length > 0 ? await problemsIn(paths, this.session) : [];
    const fresh = brought.find(
      ({ rule, severity }) => !known.some((one) => one.rule === rule && one.severity === severity),
    );
    if (fresh)
      return {
        obstacle: `mend this first, since it would also be found through ${quote(file)}: ${fresh.message} [${fresh.rule}]`,
      };
    [this.disk, this.session] = [disk, session];
    const needsApproval = bridge.way === 'import' && gap.importNeedsApproval?.() === true;
    this.steps.push({ bridge, source: gap.source, tool: gap.tool, needsApproval });
    return undefined;
  }
}

async function problemsIn(paths: readonly string[], session: Session): Promise<Diagnostic[]> {
  const subjects = paths
    .filter((path) => session.workspace.isFile(path))
    .flatMap((path): Subject | [] => session.finder.subjectAt(path) ?? []);
  return (await session.checkHere(subjects))
    .flatMap(({ diagnostics }) => diagnostics)
    .filter(
      ({ rule, severity }) => severity !== 'info' && !MENDED_RULES.includes(rule) && !/^(?:parity|policy)\//.test(rule),
    );
}
