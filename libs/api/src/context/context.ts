import fs from 'node:fs';
import { dirname, resolve, sep } from 'node:path';
import { buildReport, childOf, InputError, maskQuotes, partsOf, type Reads, type Session } from '@agentlint/engine';
import { harnessOf, projectAround, usesTool, type HarnessKind, type ToolId } from '@agentlint/harness';
import { contextAtStart } from '@agentlint/harness/context/context';
import { isLoadedKind } from '@agentlint/harness/context/kinds';
import { BYTES_PER_TOKEN } from '@agentlint/harness/context/sizes';
import { listingOf } from '@agentlint/harness/context/skill-listing';
import { BUDGET_RULE, budgetFor } from '@agentlint/harness/context/team-budget';
import { LISTED_FACETS, type ContextReport, type ReportedContext, type WorkspaceContexts } from '@agentlint/report';
import { quote } from '@agentlint/syntax';
import { TOOLBOX } from '@agentlint/tools';
import { CATALOG, openSession } from '../catalog';
import { planRuns, type LintOptions } from '../lint/options';
import { itemsOf } from './items';
import { placeFindings } from './placing';
import { projectFolders, startFolderOf } from './start-folder';

export type Tool = ToolId;

/** The tools whose load order is known. */
export const TOOLS: readonly Tool[] = TOOLBOX.tools.filter(({ load }) => load).map(({ id }) => id);

/** Whether such a file changes what one of those tools has in the folder around it. */
function isOfStartingFolder(kind: HarnessKind): boolean {
  const { role, tool, scope, plugin, precedence } = kind;
  const isPart = ['config', 'skill', 'agent'].includes(role) && !scope && !plugin && precedence !== 'loose';
  return isLoadedKind(kind) || (isPart && (!tool || tool.load !== undefined));
}

export interface ContextQuestion extends Pick<
  LintOptions,
  'cwd' | 'config' | 'preset' | 'local' | 'graph' | 'workers'
> {
  /** Where the tools are started: a folder, a file in it, or a project's name. By default `cwd`. */
  readonly directory?: string;
  /** By default all. */
  readonly platforms?: readonly Tool[];
}

/** What each tool loads when it is started in one folder. Paths start from `cwd`. */
export function describeContext(question: ContextQuestion = {}): ContextReport {
  const { session, folder, display } = open(question);
  const shown = (path: string): string => display(path) || '.';
  const withPaths = <T extends { file: string; folder: string; importedBy?: string }>(entry: T): T => ({
    ...entry,
    file: shown(entry.file),
    folder: shown(entry.folder),
    ...(entry.importedBy !== undefined && { importedBy: shown(entry.importedBy) }),
  });
  const contexts = contextsIn(folder, session, question).map((context) => ({
    ...context,
    directory: shown(folder),
    files: context.files.map(withPaths),
    shadowed: context.shadowed.map(withPaths),
    skills: context.skills.map(withPaths),
    agents: context.agents.map(withPaths),
    hooks: context.hooks.map(withPaths),
    servers: context.servers.map(withPaths),
    permissions: context.permissions.map(withPaths),
  }));
  return { version: 1, bytesPerToken: BYTES_PER_TOKEN, contexts };
}

/** The same for the root, every project and every other folder with a tool's files, together with the findings. */
export async function describeWorkspaceContexts(question: ContextQuestion = {}): Promise<WorkspaceContexts> {
  const { session, folder: chosen } = open(question);
  const { workspace } = session;
  const found = session.discover();
  const { findings, failures } = buildReport(
    { failures: found.failures },
    partsOf(await session.check(found.subjects, question)),
  );
  if (found.failures.length > 0) throw new InputError(...(failures ?? []));

  const kinds = new Set<string>(TOOLBOX.kinds.filter(isOfStartingFolder).map(({ id }) => id));
  const configured = found.subjects.flatMap(({ roles }) =>
    roles.filter(({ kind }) => kinds.has(kind)).map(({ root }) => root),
  );
  const packages = [...new Set(['', chosen, ...configured, ...projectFolders(session)])].sort().map((directory) => ({
    directory,
    tags: projectAround(directory, workspace).tags,
    contexts: contextsIn(directory, session, question),
  }));
  const placed = placeFindings(findings, packages, found.subjects);
  return { bytesPerToken: BYTES_PER_TOKEN, packages, chosen, findings: placed, failures };
}

export function open({ directory = '.', ...options }: ContextQuestion): {
  session: Session;
  folder: string;
  display: (path: string) => string;
} {
  const given = resolve(options.cwd ?? '.', startFolderOf(directory, options));
  // A process that is started in a link to a folder finds itself in the real one.
  const real = fs.realpathSync(fs.statSync(given).isDirectory() ? given : dirname(given));
  const [plan] = planRuns({ ...options, paths: [real] });
  const folder = plan?.target.folders[0];
  if (!plan || folder === undefined) throw new InputError({ message: `${quote(directory)} is not a folder.` });
  return { session: openSession(plan.session), folder, display: plan.target.display };
}

function contextsIn(
  folder: string,
  session: Session,
  { platforms = TOOLS, local }: ContextQuestion,
): ReportedContext[] {
  const { workspace, options } = session;
  const rule = CATALOG.rules.find(({ id }) => id === BUDGET_RULE);
  return platforms.map((tool) => {
    const reads: Reads = [];
    const root = options.root.replaceAll(sep, '/');
    const { instructions: context } = workspace.noting(reads, () =>
      harnessOf(TOOLBOX.tool(tool), folder, workspace, { facets: ['instructions'], complete: true, local, root }),
    );
    const harness = harnessOf(TOOLBOX.tool(tool), folder, workspace, { facets: LISTED_FACETS, local });
    const listing = listingOf(TOOLBOX.tool(tool), folder, harness, workspace);
    const masked = <T extends { reason: string }>(entry: T): T => ({
      ...entry,
      reason: maskQuotes(entry.reason, reads, workspace),
    });
    // Overrides go by file, so the folder's last file stands for the folder.
    const own = context.files.findLast(
      (one) => one.folder === folder && one.when === 'start' && one.importedBy === undefined,
    );
    const file = own?.file ?? childOf(folder, 'AGENTS.md');
    const inUse = usesTool(tool, folder, workspace, session.configFor(file).platforms);
    const budgets = (rule && session.optionsFor(file, rule)) ?? {};
    const budget = budgetFor(tool, budgets, inUse);
    const budgetIfUsed = budget === undefined ? budgetFor(tool, budgets, true) : undefined;
    const approved = budget === undefined ? 0 : contextAtStart(tool, folder, workspace).tokens;
    const isOverIfApproved = budget !== undefined && context.tokens <= budget && approved > budget;
    const { files, shadowed, ...totals } = context;
    return {
      ...totals,
      name: TOOLBOX.tool(tool).name,
      inUse,
      ...(budget !== undefined && { budget }),
      ...(budgetIfUsed !== undefined && { budgetIfUsed }),
      ...(isOverIfApproved && { tokensIfApproved: approved }),
      files: files.map(masked),
      shadowed: shadowed.map(masked),
      ...itemsOf(harness),
      unknown: harness.unknown,
      listingBytes: listing.bytes,
      ...(listing.cut && { listingCut: listing.cut }),
    };
  });
}
