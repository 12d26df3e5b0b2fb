import { planSync, type Plan } from '@agentlint/access';
import {
  causeOf,
  Changes,
  Checkout,
  digestOf,
  groupBy,
  Session,
  writeLink,
  type Content,
  type Failure,
  type Overlay,
} from '@agentlint/engine';
import { listed, maskSecrets, quote } from '@agentlint/syntax';
import { CATALOG, today } from '../catalog';
import { unifiedDiff } from '../lint/diff';

/** Paths start from the workspace root. */
export interface SyncPlan {
  readonly texts: readonly { readonly path: string; readonly before?: Content; readonly text: string }[];
  /** A target starts from its link's folder. */
  readonly links: readonly { readonly path: string; readonly target: string }[];
  /** A sentence for each bridge. */
  readonly steps: readonly string[];
  /** A sentence for each tool that does not follow its new bridges everywhere. */
  readonly notes: readonly string[];
  /** A sentence for each thing that stays unbridged. */
  readonly left: readonly string[];
  /** The names of the tools that were compared at the root. */
  readonly tools: readonly string[];
}

/** The bridges that let every tool in use see the instructions and skills that only some see. Writes nothing. */
export async function planBridges(root: string, overlay?: Overlay): Promise<SyncPlan> {
  const saved = new Checkout(root, overlay);
  const options = { today: today() };
  const plan = await planSync(saved, (disk) => Session.on(disk, CATALOG, options));
  const exists = (path: string): boolean => overlay?.[path] !== undefined || saved.isFile(path);
  const planned = [...plan.planned];
  return {
    texts: planned.flatMap(([path, one]) =>
      'text' in one ? { path, before: exists(path) ? saved.read(path) : undefined, text: one.text } : [],
    ),
    links: planned.flatMap(([path, one]) => ('link' in one ? { path, target: one.link } : [])),
    steps: plan.steps.map(({ bridge, source, tool }) => `${bridge.title}, so that ${tool.name} sees ${quote(source)}`),
    notes: notesOf(plan),
    left: leftOf(plan).map((line) => maskSecrets(line)),
    tools: plan.tools.filter(({ bridging }) => bridging).map(({ name }) => name),
  };
}

function notesOf({ steps }: Plan): string[] {
  const asking = groupBy(
    steps.filter(({ needsApproval }) => needsApproval),
    ({ tool }) => tool.name,
  );
  return [...asking].map(([name, own]) => {
    const files = listed([...new Set(own.map(({ bridge }) => quote(bridge.file)))]);
    return (
      `Started in a folder below, ${name} asks once before it follows the import in ${files}. ` +
      'Where nobody can answer, as in CI, it leaves the import out. A link needs no approval.'
    );
  });
}

function leftOf({ left, tools }: Plan): string[] {
  const unknown = tools.filter(({ bridging }) => !bridging).map(({ name }) => name);
  return [
    ...left.map(({ source, tools: blind, obstacle }) => {
      const names = listed(blind.map(({ name }) => name));
      return `${names} ${blind.length > 1 ? 'do' : 'does'} not see ${quote(source)}: ${obstacle}`;
    }),
    ...(unknown.length > 0
      ? [`${listed(unknown)}: what ${unknown.length > 1 ? 'they load' : 'it loads'} is not modelled`]
      : []),
  ];
}

/** In git's form. */
export function diffOfBridges({ texts, links }: SyncPlan): string {
  const created = (path: string, after: string, mode: string): string =>
    unifiedDiff({ path, before: undefined, after }).replace('\n', `\nnew file mode ${mode}\n`);
  return [
    ...texts.map(({ path, before, text }) =>
      before ? unifiedDiff({ path, before: before.text, after: text }) : created(path, text, '100644'),
    ),
    ...links.map(({ path, target }) => created(path, target, '120000')),
  ].join('');
}

/** Leaves alone whatever has changed or appeared since the plan was made. */
export function writeBridges(root: string, { texts, links }: Pick<SyncPlan, 'texts' | 'links'>): Failure[] {
  const changes = new Changes(root);
  const fixes = texts.map(({ path, before, text }) => ({
    title: 'Add a bridge',
    file: path,
    basis: before && digestOf(before.text),
    edits: [{ start: 0, end: before?.text.length ?? 0, text }],
  }));
  changes.apply(
    fixes.map((fix) => ({ fixes: [fix] })),
    false,
  );
  const written = changes.write();
  const failures = [...changes.failures];
  for (const { path } of texts) {
    if (!written.includes(path) && !failures.some(({ file }) => file === path))
      failures.push({ file: path, message: 'was not written: it is outside the checkout' });
  }
  for (const { path, target } of links) {
    try {
      writeLink(root, path, target);
    } catch (error) {
      const help = process.platform === 'win32' ? ` Turn on Developer Mode, or set "sync": { "links": "never" }.` : '';
      failures.push({ file: path, message: `cannot be linked: ${causeOf(error)}.${help}` });
    }
  }
  return failures;
}
