import { Checkout, childOf, globBase, InputError, parentOf, relativePath } from '@agentlint/engine';
import { harnessOf, type Tool } from '@agentlint/harness';
import { syncSettingsOf } from '@agentlint/harness/bridges/bridge';
import { withFrontmatter, type Draft } from '@agentlint/harness/markdown/first-agent';
import { kindsFor, spelledOut } from '@agentlint/harness/model/places';
import { listed, quote } from '@agentlint/syntax';
import { TOOLBOX } from '@agentlint/tools';
import { checkName, refuseExisting, refuseFaulty, sessionWith, toolsInUse, type FirstFiles, type Site } from './plan';

export interface ComponentOptions {
  readonly name: string;
  readonly description?: string;
}

const OTHER_NAME = 'Choose another name.';

function draftOf({ name, description }: ComponentOptions, body: string): Draft {
  checkName(name);
  const oneLine = description?.replace(/\s+/g, ' ').trim();
  return { name, description: oneLine || `Use when the user asks for ${name.replaceAll('-', ' ')} by name.`, body };
}

/** One SKILL.md, and a link to its folder for the tools in use that look elsewhere. Without links, a copy. */
export async function firstSkill(site: Site, options: ComponentOptions): Promise<FirstFiles> {
  const { name, description, body } = draftOf(options, `# ${options.name}\n\nList the steps to take, in order.\n`);
  const tools = toolsInUse(site);
  const folderIn = (skills: string): string => childOf(site.folder, `${skills}/${name}`);
  refuseExisting(site, tools.flatMap(skillFoldersOf).map(folderIn), OTHER_NAME);
  refuseNamesake(site, tools, 'skills', name);
  const session = sessionWith(site);
  // A skills folder may itself be a link to another.
  const folders = [...new Set(fewestFolders(tools).map((skills) => session.workspace.realPath(folderIn(skills))))];
  const [home, ...others] = folders;
  if (home === undefined) throw noReader('skills');
  const mayLink =
    syncSettingsOf(session.configFor(childOf(home, 'SKILL.md')))?.links !== 'never' &&
    new Checkout(site.root).git.setup.symlinks;
  const text = withFrontmatter({ name, description }, body);
  const copies = folders.map((folder) => ({ path: childOf(folder, 'SKILL.md'), text }));
  // Through a link, too, each folder's tool judges it.
  for (const copy of copies) await refuseFaulty(site, [copy]);
  const files = mayLink ? copies.slice(0, 1) : copies;
  const without = tools.filter((tool) => skillFoldersOf(tool).length === 0);
  return {
    files,
    links: mayLink ? others.map((path) => ({ path, target: relativePath(parentOf(path), home) })) : [],
    notes: [
      `Fill in ${listed(files.map(({ path }) => path))}. Its description decides when it is used.`,
      ...leftOut('skills', without),
    ],
  };
}

/** A file for each tool in use, since no two read the same form. */
export async function firstAgent(site: Site, options: ComponentOptions): Promise<FirstFiles> {
  const draft = draftOf(options, 'Say what this agent does, what it leaves alone, and what it reports back.\n');
  const tools = toolsInUse(site);
  const { workspace } = sessionWith(site);
  const drafts = tools.flatMap((tool) => tool.firstAgent?.(draft) ?? []);
  const files = drafts.map(({ path, text }) => ({ path: workspace.realPath(childOf(site.folder, path)), text }));
  if (files.length === 0) throw noReader('agents');
  const paths = files.map(({ path }) => path);
  refuseExisting(site, paths, OTHER_NAME);
  refuseNamesake(site, tools, 'agents', draft.name);
  await refuseFaulty(site, files);
  const without = tools.filter((tool) => !tool.firstAgent);
  return { files, notes: [`Fill in ${listed([...new Set(paths)])}.`, ...leftOut('agents', without)] };
}

/** A header may give the name to a file of another name, and a folder above may have it. */
function refuseNamesake(site: Site, tools: readonly Tool[], facet: 'skills' | 'agents', name: string): void {
  const { workspace } = sessionWith(site);
  for (const tool of tools) {
    const known = harnessOf(tool, site.folder, workspace, { facets: [facet] })[facet].find((one) => one.name === name);
    const message = `${tool.name} knows this as ${quote(name)}, so nothing was written. ${OTHER_NAME}`;
    if (known) throw new InputError({ file: known.file, message });
  }
}

/** The one that belongs to no tool comes first. */
function skillFoldersOf(tool: Tool): string[] {
  return kindsFor('skills', tool, TOOLBOX)
    .toSorted((a, b) => Number(a.tool !== undefined) - Number(b.tool !== undefined))
    .flatMap(({ patterns }) => patterns.flatMap(spelledOut).slice(0, 1).map(globBase));
}

/** Each time the folder that most of the remaining tools read, since a tool that reads two lists the skill twice. */
function fewestFolders(tools: readonly Tool[]): string[] {
  const unserved = (folder: string): Tool[] => tools.filter((tool) => !skillFoldersOf(tool).includes(folder));
  const [best] = tools.flatMap(skillFoldersOf).sort((a, b) => unserved(a).length - unserved(b).length);
  if (best === undefined) return [];
  const isShared = (folder: string): boolean =>
    TOOLBOX.kinds.some(
      ({ tool, role, patterns }) => !tool && role === 'skill' && patterns.map(globBase).includes(folder),
    );
  return [best, ...fewestFolders(unserved(best))].sort((a, b) => Number(isShared(b)) - Number(isShared(a)));
}

function noReader(what: string): InputError {
  const remedy = "Name the team's tools under 'platforms' in agentlint.json.";
  return new InputError({ message: `No tool in use here is known to read ${what}. ${remedy}` });
}

function leftOut(what: string, tools: readonly Tool[]): string[] {
  const names = listed(tools.map(({ name }) => name));
  return tools.length > 0 ? [`No folder of ${what} is known for ${names}.`] : [];
}
