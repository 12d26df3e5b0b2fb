import { createHash } from 'node:crypto';
import fs from 'node:fs';
import { join } from 'node:path';
import {
  firstAgent,
  firstInstructions,
  firstSkill,
  planBridges,
  withTree,
  type ExampleTree,
  type Site,
  type SyncPlan,
} from '@agentlint/api';
import { DRIVERS, toolNamed } from '../drivers';
import type { ToolName } from '../observation';

/** A tree that is written for some tools, and what another must have once it is synced. */
export interface SyncCase {
  readonly tool: ToolName;
  readonly name: string;
  readonly files: ExampleTree['files'];
  readonly cwd: string;
  readonly instructions: readonly string[];
  readonly skill: string;
  /** Where it is given, the generators write the files, this agent among them, and `sync` is not run. */
  readonly agent?: string;
}

const TOOLS = Object.keys(DRIVERS).map(toolNamed);

const skillNamed = (name: string): string =>
  `---\nname: ${name}\ndescription: Use when the user asks to ${name}.\n---\n\nFollow the checklist to ${name}.\n`;

const inPackage = (tool: ToolName): SyncCase => ({
  tool,
  name: 'started in a package',
  files: {
    'agentlint.json': { platforms: TOOLS },
    'AGENTS.md': '# Shop\n\nKeep every change small.\n',
    'api/AGENTS.md': '# Api\n\nKeep the routes thin.\n',
    'api/CLAUDE.md': '# Planning\n\nPlan before you edit.\n',
    'api/.agents/skills/migrate/SKILL.md': skillNamed('migrate'),
  },
  cwd: 'api',
  instructions: ['AGENTS.md', 'api/AGENTS.md'],
  skill: 'migrate',
});

/** With only two tools in use, each gets its own import or setting, and not a link that a third needs. */
function fromAnotherTool(tool: ToolName): SyncCase {
  const [owner, guide] = tool === 'gemini' ? ['claude', 'CLAUDE.md'] : ['gemini', 'GEMINI.md'];
  return {
    tool,
    name: "from another tool's files",
    files: {
      'agentlint.json': { platforms: [owner, tool] },
      [guide]: '# Shop\n\nKeep every change small.\n',
      [`.${owner}/skills/release/SKILL.md`]: skillNamed('release'),
      '.gemini/settings.json': '{\n  // The team likes it quiet.\n  "ui": { "hideTips": true }\n}\n',
    },
    cwd: '.',
    instructions: [guide],
    skill: 'release',
  };
}

const generated = (tool: ToolName): SyncCase => ({
  tool,
  name: "among the generators' files",
  files: { 'agentlint.json': { platforms: TOOLS }, 'api/project.json': { name: 'api' } },
  cwd: 'api',
  instructions: ['api/AGENTS.md'],
  skill: 'release',
  agent: 'reviewer',
});

export const SYNC_CASES: readonly SyncCase[] = TOOLS.flatMap((tool) => [
  inPackage(tool),
  fromAnotherTool(tool),
  generated(tool),
]);

export const titleOf = ({ tool, name }: SyncCase): string => `sync ${tool} ${name}`;

/** The tree as `agentlint sync` leaves it. The digest changes when it has to be run again. */
export async function synced(one: SyncCase): Promise<{ tree: ExampleTree; digest: string; bridges: string[] }> {
  const { files, cwd, agent } = one;
  const { texts, links } = await withTree({ files }, (root) =>
    agent ? firstFiles(root, one, agent) : planBridges(root),
  );
  const tree = {
    files: { ...files, ...Object.fromEntries(texts.map(({ path, text }) => [path, text])) },
    symlinks: Object.fromEntries(links.map(({ path, target }) => [path, target])),
  };
  const digest = createHash('sha256')
    .update(JSON.stringify([tree, cwd]))
    .digest('hex')
    .slice(0, 12);
  return {
    tree,
    digest,
    bridges: [...texts.map(({ path }) => path), ...links.map(({ path, target }) => `${path} -> ${target}`)],
  };
}

async function firstFiles(
  root: string,
  { cwd, skill }: SyncCase,
  agent: string,
): Promise<Pick<SyncPlan, 'texts' | 'links'>> {
  const exists = (path: string): boolean => fs.existsSync(join(root, path));
  const site: Site = { root, folder: cwd, unsaved: [], exists, read: () => undefined };
  const written = [
    firstInstructions(site),
    await firstSkill(site, { name: skill }),
    await firstAgent(site, { name: agent }),
  ];
  return { texts: written.flatMap(({ files }) => files), links: written.flatMap(({ links = [] }) => links) };
}
