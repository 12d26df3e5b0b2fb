import { foldersUp, parentOf, type Reference, type ReferenceContext, type Workspace } from '@agentlint/engine';
import { rangeOf } from '@agentlint/syntax';
import { foldersAt, homesOf, isIntroduced, judgeCommands, type Invocation, type Stale } from './invocations';
import { MANAGERS, readPackageCommand, type PackageCommand } from './package-command';
import { packageAround, packageAt, packageIn, PACKAGES_BY_NAME, PACKAGES_BY_SCRIPT, type Package } from './packages';
import { isLiteral, isLiteralName } from './placeholders';
import type { Word } from './shell-lines';
import { misspeltName } from './successor';

export interface StaleScript extends Stale {
  readonly missing: 'script' | 'package';
  readonly manager: string;
  /** The package.json that lacks the script. Absent where any would have done. */
  readonly manifest?: string;
  /** Another package.json that has it. */
  readonly definedIn?: string;
}

/** Scripts that no chosen package defines, and filters that choose no package. */
export const staleScripts: Reference<readonly StaleScript[]> = (context) => judgeCommands(context, MANAGERS, judge);

function judge(invocation: Invocation, context: ReferenceContext): StaleScript[] {
  const { file, workspace } = context;
  const command = readPackageCommand(invocation);
  if (!command.script && command.filters.length === 0) return [];
  const folders = command.directory
    ? foldersAt(command.directory.text, invocation.folders, context)
    : invocation.folders;
  const around = (folders ?? homesOf(file)).flatMap((folder) => packageAround(folder, workspace) ?? []);
  if (around.length === 0) return [];

  if (command.filters.length > 0) {
    const chosen = command.filters.map((filter) => packagesChosenBy(filter.text, folders, context));
    const unmatched = command.filters.filter((_, index) => chosen[index]?.length === 0);
    if (unmatched.length > 0) return unmatched.map((filter) => missingPackage(filter, invocation, context));
    // A stand-in for a package says nothing of which scripts there are.
    if (chosen.includes(undefined)) return [];
    return missingScript(
      command,
      chosen.flatMap((packages) => packages ?? []),
      invocation,
      context,
    ).map((stale) => ({ ...stale, definedIn: undefined }));
  }
  if (command.scope === 'all') return missingScript(command, undefined, invocation, context);
  const above = (): Package[] =>
    foldersUp(folders?.[0] ?? file.root).flatMap((folder) => packageIn(folder, workspace) ?? []);
  const stale = missingScript(command, command.scope === 'root' ? above().reverse() : around, invocation, context);
  const [first] = stale;
  if (first?.definedIn === undefined) return stale;
  // Since version 2, Yarn runs a script with a colon in its name from whichever package has it.
  if (first.manager === 'yarn' && first.name.includes(':') && workspace.isFile('.yarnrc.yml')) return [];
  return !folders && isIntroduced(workspace.lookup(PACKAGES_BY_SCRIPT, first.name), invocation, file) ? [] : stale;
}

/** Undefined where the filter is a pattern, or its packages cannot be told. */
function packagesChosenBy(
  filter: string,
  from: readonly string[] | undefined,
  context: ReferenceContext,
): Package[] | undefined {
  const { workspace } = context;
  const isPath = filter.startsWith('./');
  if (!(isPath ? isLiteral(filter) : isLiteralName(filter))) return undefined;
  const named = isPath ? [] : workspace.lookup(PACKAGES_BY_NAME, filter);
  if (named.length > 0) return named.flatMap((path) => packageAt(path, workspace) ?? []);
  if (/^@(?:org|scope|example)\//.test(filter)) return undefined;
  const [folder] = foldersAt(filter, from, context);
  if (folder === undefined)
    return isPath && workspace.status(filter.slice(2).replace(/\/$/, '')) === 'unjudged' ? undefined : [];
  const own = packageIn(folder, workspace);
  return own && [own];
}

function missingPackage(filter: Word, { program }: Invocation, { workspace }: ReferenceContext): StaleScript {
  // A shared scope would make any two names look alike.
  const scope = /^@[^/]+\//.exec(filter.text)?.[0] ?? '';
  const inScope = filter.text.startsWith('./') ? [] : workspace.shared(namesInScope, scope);
  const alike = misspeltName(filter.text.slice(scope.length), inScope);
  const nearest = alike === undefined ? undefined : scope + alike;
  return { missing: 'package', manager: program.text, name: filter.text, range: rangeOf(filter), nearest };
}

function namesInScope(scope: string, workspace: Workspace): string[] {
  const names = workspace.keys(PACKAGES_BY_NAME);
  return names.filter((name) => name.startsWith(scope)).map((name) => name.slice(scope.length));
}

/** Without `packages`, any package will do. */
export function missingScript(
  { script, orBinary }: PackageCommand,
  packages: readonly Package[] | undefined,
  { program }: Pick<Invocation, 'program'>,
  { workspace }: ReferenceContext,
): StaleScript[] {
  if (!script || !isLiteralName(script.text) || script.text === 'env') return [];
  const name = script.text;
  const hasDefault = (one: Package): boolean => name === 'start' && workspace.hasFile(parentOf(one.path), 'server.js');
  if (packages?.some((one) => one.unreadable || one.scripts.includes(name) || hasDefault(one))) return [];
  // Bun also runs files and any program on the PATH.
  if (
    orBinary &&
    (program.text === 'bun' || [...(packages ?? []), packageIn('', workspace)].some((one) => one?.hasDependencies))
  )
    return [];
  const [definedIn] = workspace.lookup(PACKAGES_BY_SCRIPT, name);
  if (!packages && definedIn !== undefined) return [];
  const nearest = misspeltName(name, packages?.flatMap((one) => one.scripts) ?? workspace.keys(PACKAGES_BY_SCRIPT));
  return [
    {
      missing: 'script',
      manager: program.text,
      name,
      range: rangeOf(script),
      nearest,
      manifest: packages?.[0]?.path,
      definedIn,
    },
  ];
}
