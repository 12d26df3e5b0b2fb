import {
  childOf,
  foldersUp,
  globBase,
  isLiteralGlob,
  isWithin,
  matchesGlobs,
  nameOf,
  parentOf,
  relativePath,
  resolvePath,
  type Reference,
  type SourceFile,
  type Workspace,
} from '@agentlint/engine';
import { stringsOf, valueAt } from '@agentlint/syntax';
import { kindsWhere } from './rule';
import { isTemplateFolder } from './layout/templates';
import { isPluginRoot } from './plugin-folders';
import { jsonAt } from './projects';
import { isLoose, kindOf } from './toolbox';

/** The kinds that hold instructions in prose. */
export const PROSE_KINDS = kindsWhere(({ syntax, proseIn }) => syntax === 'markdown' || proseIn !== undefined);

/** Markdown among a tool's commands or rules is often pulled in by them, even where the tool does not load it itself. */
export function isMarkdown(file: SourceFile): boolean {
  return file.syntax === 'markdown' || (/\.mdc?$/.test(file.path) && !/\/skills\/|readme/i.test(file.path));
}

/** Folders whose content is copied elsewhere, besides templates: test trees, generated output and a skill's support files. */
const COPIED_ELSEWHERE = /(?:^|\/)(?:_*fixtures?_*|testdata|generated|skills\/[^/]+|__\w+__)(?:\/|$)/;
/** Pages that tell a package's users what to run, or what once was. */
const FOR_USERS = /^(?:readme|changelog)\b/i;
const NX_SKILLS =
  /^(?:nx-(?:workspace|generate|plugins|run-tasks|import)|link-workspace-packages|monitor-ci|ci-monitor)$/;
/** Toolkits that install the same commands, agents and skills in every repository. */
const INSTALLED_KIT = /\/(?:speckit|openspec|opsx|bmad|gsd)[/.:-]|(?:^|\/)\.(?:taskmaster|specify|bmad[\w-]*)\//;
const KIT_IN_TOOL_FOLDER = new RegExp(String.raw`(?:^|/)\.\w[^/]*(?:/.*)?(?:${INSTALLED_KIT.source})`);
const IN_SKILL = /^(.*\/)?\.[^/]+\/skills\/([^/]+)\//;
const SAYS_SHIPPED =
  /^[^]{0,400}?\bThis (?:file|guide|document) (?:ships|is (?:shipped|published|distributed|bundled)) (?:with|in)\b/;

/** Whether the file is written for other repositories, so that what it says is not about this one. */
export const isShipped: Reference<boolean> = ({ file, workspace, config }) =>
  config.shipped ||
  isPluginFile(file) ||
  isLoose(file) ||
  (kindOf(file).role === 'imported' && FOR_USERS.test(file.name)) ||
  COPIED_ELSEWHERE.test(file.root) ||
  isTemplateFolder(file.root) ||
  INSTALLED_KIT.test(file.path) ||
  (file.root !== '' && SAYS_SHIPPED.test(file.text)) ||
  isInExtension(file, workspace) ||
  (isSkill(file) && isInstalled(file, workspace)) ||
  workspace.shared(isInPlugin, file.root) ||
  isPublished(file, workspace);

/** Its package lists it, or its tool's folder, under `files`. To be published with the `src` around it shows no intent. */
function isPublished(file: SourceFile, workspace: Workspace): boolean {
  // Left out for deeper files, the workspace's manifest is no input of every task.
  const root = foldersUp(file.root).find(
    (folder) => (folder !== '' || file.root === '') && workspace.hasFile(folder, 'package.json'),
  );
  if (root === undefined) return false;
  const manifest = jsonAt(childOf(root, 'package.json'), workspace);
  const entries = stringsOf(valueAt(manifest, 'files')).map(({ value }) => value.replace(/^\//, ''));
  const isMeant = (entry: string): boolean => {
    const named = resolvePath(root, isLiteralGlob(entry) ? entry : globBase(entry));
    return isWithin(file.path, named) && !isWithin(file.root, named);
  };
  return entries.some(isMeant) && matchesGlobs(relativePath(root, file.path), entries);
}

/** A skill that was written elsewhere, for any repository: by Nx, under a licence of its own, or held in a lockfile. */
function isInstalled(file: SourceFile, workspace: Workspace): boolean {
  return (
    NX_SKILLS.test(nameOf(file.folder)) || valueAt(file.data, 'license') !== undefined || isLocked(file, workspace)
  );
}

/** An installer keeps the file, so the next update would undo a change to it. */
export const isKeptByInstaller: Reference<boolean> = ({ file, workspace }) =>
  KIT_IN_TOOL_FOLDER.test(file.path) || isLocked(file, workspace);

/** It is part of a skill that a lockfile holds. */
function isLocked(file: SourceFile, workspace: Workspace): boolean {
  const [, root = '', name] = IN_SKILL.exec(file.path) ?? [];
  return name !== undefined && valueAt(jsonAt(`${root}skills-lock.json`, workspace), 'skills', name) !== undefined;
}

/** The instructions at the top of a repository that is itself a plugin are for those who work on it. */
function isInPlugin(folder: string, workspace: Workspace): boolean {
  return folder !== '' && (isPluginRoot(folder, workspace) || workspace.shared(isInPlugin, parentOf(folder)));
}

export function isSkill(file: SourceFile): boolean {
  return kindOf(file).role === 'skill';
}

export function isPluginFile(file: SourceFile): boolean {
  const { scope, role } = kindOf(file);
  return scope !== undefined && role !== 'near-miss';
}

function isInExtension(file: SourceFile, workspace: Workspace): boolean {
  const { shippedBeside } = kindOf(file);
  return shippedBeside !== undefined && workspace.hasFile(file.folder, shippedBeside);
}

const HOME_FILES = ['.zshrc', '.bashrc', '.gitconfig'];

/** The repository is somebody's dotfiles, so the settings at its top are that person's and no project's. */
export const isInHomeFolder: Reference<boolean> = ({ file, workspace }) =>
  file.root === '' && HOME_FILES.some((name) => workspace.isFile(name));
