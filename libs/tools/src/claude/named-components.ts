// The skills and agents that frontmatter names.
import {
  childOf,
  foldersUp,
  nameOf,
  parentOf,
  certainName,
  type ReferenceContext,
  type Severity,
  type Workspace,
} from '@agentlint/engine';
import { jsonAt, kindOf, type KindId } from '@agentlint/harness';
import { isShipped } from '@agentlint/harness/audience';
import { declaredNames } from '@agentlint/harness/markdown/names';
import { entriesOf, nearestName, quote, stringAt, valueAt } from '@agentlint/syntax';
import { MANIFEST } from './plugins/manifests';

/** Past this, a search for the nearest name from every file would be slow. */
const MOST_COMPARED = 500;

export interface Namespace {
  /** Those that Claude Code brings. */
  readonly builtIn: readonly string[];
  readonly inProject: readonly KindId[];
  readonly inPlugin: readonly KindId[];
  /** Where one of this name usually lies, from `.claude` or a plugin's root. */
  pathsOf(name: string): readonly string[];
}

export interface Dangling {
  readonly severity: Severity;
  readonly nearest?: string;
}

/** Undefined where the name leads somewhere, or belongs to another plugin. */
export function dangling(written: string, namespace: Namespace, context: ReferenceContext): Dangling | undefined {
  const { file, workspace, resolve } = context;
  const isPlugin = kindOf(file).scope !== undefined;
  const prefix =
    isPlugin && written.includes(':')
      ? `${stringAt(jsonAt(childOf(file.root, MANIFEST), workspace), 'name')?.value}:`
      : '';
  const name = written.startsWith(prefix) ? written.slice(prefix.length) : written;
  if (!/^\w[\w .-]*$/.test(name) || namespace.builtIn.includes(name)) return undefined;
  const roots = isPlugin ? [file.root] : foldersUp(file.root);
  const homes = isPlugin ? roots : roots.map((root) => childOf(root, '.claude'));
  const usual = homes.flatMap((home) => namespace.pathsOf(name).map((path) => childOf(home, path)));
  const kinds = isPlugin ? namespace.inPlugin : namespace.inProject;
  if (usual.some((path) => answersTo(name, path, kinds, workspace))) return undefined;
  const tables = roots.flatMap((root) => kinds.map((kind) => workspace.shared(namesOf, `${kind}\0${root}`)));
  if (tables.some((names) => names.has(name))) return undefined;
  const known = [...namespace.builtIn, ...tables.flatMap((names) => (names.size > MOST_COMPARED ? [] : [...names]))];
  const certain = certainName(name, known);
  const mayBeElsewhere =
    !prefix && !certain && (resolve(isShipped) || homes.some((home) => enablesPlugins(home, workspace)));
  return { severity: mayBeElsewhere ? 'info' : 'warning', nearest: certain ?? nearestName(name, known) };
}

/** A project's agent goes by its `name` alone, and the rest by their path too. */
function answersTo(name: string, path: string, kinds: readonly KindId[], workspace: Workspace): boolean {
  const status = workspace.status(path);
  if (status !== 'file' || !kinds.includes('claude-agent')) return status !== 'missing';
  // One whose name cannot be read has a finding of its own.
  return (stringAt(workspace.open(path, 'claude-agent')?.data, 'name')?.value ?? name) === name;
}

function namesOf(key: string, workspace: Workspace): ReadonlySet<string> {
  const [kind = '', root = ''] = key.split('\0');
  const byPath = kind === 'claude-agent' ? [] : workspace.filesOfKind(kind, root).map(nameByPath);
  return new Set([...declaredNames(kind, root, workspace).keys(), ...byPath]);
}

const nameByPath = (path: string): string =>
  nameOf(path) === 'SKILL.md' ? nameOf(parentOf(path)) : nameOf(path).replace(/\.md$/, '');

function enablesPlugins(home: string, workspace: Workspace): boolean {
  return entriesOf(valueAt(jsonAt(childOf(home, 'settings.json'), workspace), 'enabledPlugins')).length > 0;
}

export function helpForName(noun: 'skill' | 'agent', nearest: string | undefined): string {
  if (nearest !== undefined) return `Did you mean ${quote(nearest)}?`;
  return `Add the ${noun}, or write a plugin's as 'plugin:name'. If everyone has it in their home folder, add it to names.values in agentlint.json.`;
}
