import { childOf, isWithin, type FolderConfig, type Workspace } from '@agentlint/engine';
import { LimitError, parseToml, stringAt, valueAt, type Node } from '@agentlint/syntax';
import { Manifest } from './manifest';
import { PYPROJECT, SECTION, TOOLINT_FILE, type WrittenSettings } from './schema';

/** A `python` key of an agentlint.json. */
export interface Section {
  readonly file: string;
  readonly folder: string;
  readonly value: boolean | WrittenSettings;
}

/** What turns the pack on for a folder. Nothing here is validated yet, so that finding files never fails. */
export interface OptIn {
  /** pyproject.toml, or without one the file that opts in. */
  readonly projectFile: string;
  /** Undefined where there is no pyproject.toml, or it does not parse. */
  readonly manifest?: Manifest;
  /** Those of a folder above, for the projects below it. */
  readonly inherited: readonly Section[];
  readonly toolint?: { readonly file: string; readonly table: readonly string[] };
  readonly own: readonly Section[];
  readonly package?: string;
}

const TOOLINT_TABLE = ['tool', 'toolint'];
/** For a file that does not parse, and whose author should hear of it. */
const TOOLINT_HEADER = /^[ \t]*\[tool\.toolint\]/m;

/** The outermost first. */
export function sectionsOver(root: string, config: FolderConfig): Section[] {
  return config.layers.flatMap(({ file, folder, values }) => {
    const value = values[SECTION] as Section['value'] | undefined;
    return value !== undefined && isWithin(root, folder) ? [{ file, folder, value }] : [];
  });
}

export function optInOf(root: string, sections: readonly Section[], workspace: Workspace): OptIn | undefined {
  if (sections.at(-1)?.value === false) return undefined;
  const [pyproject, toolintFile] = [childOf(root, PYPROJECT), childOf(root, TOOLINT_FILE)];
  const text = workspace.read(pyproject);
  const hasToolintFile = workspace.isFile(toolintFile);
  if (!hasToolintFile && sections.length === 0 && !text?.includes('toolint')) return undefined;

  const data = workspace.shared(tomlAt, pyproject);
  const hasTable = data ? valueAt(data, ...TOOLINT_TABLE) !== undefined : TOOLINT_HEADER.test(text ?? '');
  const own = sections.filter(({ folder }) => folder === root);
  const inherited = sections.filter((one) => one.folder !== root && !namesProject(one.folder, sections, workspace));
  const isBroken = text !== undefined && !data;
  const isProject = isBroken || namesProject(root, own, workspace);
  if (!hasToolintFile && !hasTable && !(isProject && own.length + inherited.length > 0)) return undefined;

  const table = hasToolintFile ? workspace.shared(tomlAt, toolintFile) : valueAt(data, ...TOOLINT_TABLE);
  const inPyproject = hasTable && data ? { file: pyproject, table: TOOLINT_TABLE } : undefined;
  const toolint = hasToolintFile ? { file: toolintFile, table: [] } : inPyproject;
  return {
    projectFile: text === undefined ? (toolint?.file ?? own.at(-1)?.file ?? pyproject) : pyproject,
    manifest: data && new Manifest(data),
    inherited,
    toolint,
    own,
    package: packageIn(own) ?? stringAt(table, 'package')?.value,
  };
}

/** A section beside a project is that project's alone. Anywhere else it is for the projects below. */
function namesProject(folder: string, sections: readonly Section[], workspace: Workspace): boolean {
  if (packageIn(sections.filter((one) => one.folder === folder))) return true;
  return new Manifest(workspace.shared(tomlAt, childOf(folder, PYPROJECT))).name !== undefined;
}

function packageIn(sections: readonly Section[]): string | undefined {
  return sections.map(({ value }) => (typeof value === 'object' ? value.package : undefined)).findLast(Boolean);
}

function tomlAt(path: string, workspace: Workspace): Node | undefined {
  const text = workspace.read(path);
  try {
    return text === undefined ? undefined : parseToml(text).data;
  } catch (error) {
    if (error instanceof LimitError) return undefined;
    throw error;
  }
}
