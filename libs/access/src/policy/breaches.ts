// What the policy asks of a starting folder as a whole. Each breach has one place: the tool's file in that folder, else
// the project's manifest, else the entry.
import {
  childOf,
  isLiteralGlob,
  resolvePath,
  type Reference,
  type ReferenceContext,
  type Workspace,
} from '@agentlint/engine';
import { isHarnessKind, toolboxOf, usesTool, type KindSelector, type Tool } from '@agentlint/harness';
import type { Answer, Ruling } from '@agentlint/harness/model/calls';
import { filesIn, kindsFor } from '@agentlint/harness/model/places';
import { entryOf, listed, quote, rangeOf, type Range } from '@agentlint/syntax';
import { parseCall } from '../can/call';
import { rulingOf } from '../can/verdict';
import { becauseOf, CALL_KEYS, entriesOf, plainPath, type CallKey, type Entry } from './entries';
import { POLICY_CONFIG, POLICY_PROJECT } from './kinds';
import { FILE_START, rangeInConfig, rangeInManifest } from './places';
import { foldersWithoutManifest, isAbout, manifestOf, nameOfProject, selectsProjects } from './projects';

export interface Breach extends Range {
  readonly key: CallKey | 'require';
  readonly message: string;
  readonly help: string;
}

interface Found extends Omit<Breach, keyof Range> {
  readonly entry: Entry;
  /** In the entry's list. */
  readonly at: number;
  /** The same where two entries ask for the same thing. */
  readonly demand: string;
  /** In a linted file of the tool. */
  readonly place?: Range & { readonly file: string };
}

/** `unknown` is in none. */
const SATISFIED_BY: Readonly<Record<CallKey, readonly Answer[]>> = {
  deny: ['deny'],
  allow: ['allow'],
  neverAllow: ['ask', 'deny', 'default'],
};
const MUST: Readonly<Record<CallKey, string>> = {
  deny: 'must deny',
  allow: 'must allow',
  neverAllow: 'must not allow',
};
const DOES: Readonly<Record<Answer, string>> = {
  allow: 'allows it',
  ask: 'asks',
  deny: 'denies it',
  default: 'no committed file decides',
  unknown: 'its verdict is unknown',
};

export const BREACH_KINDS: KindSelector = (kind) =>
  isHarnessKind(kind)
    ? kind.role === 'config' && kind.permissionsIn !== undefined && !kind.scope
    : kind.id === POLICY_CONFIG || kind.id === POLICY_PROJECT;

/** Those whose place is this file. */
export const breaches: Reference<readonly Breach[]> = (context) => {
  const entries = entriesOf(context.config);
  if (entries.length === 0) return [];
  const { kind } = context.file;
  const all = (kind === POLICY_CONFIG ? inConfig : kind === POLICY_PROJECT ? inManifest : inToolFile)(entries, context);
  return [...new Map(all.toReversed().map((one) => [one.demand, one])).values()].reverse();
};

function inToolFile(entries: readonly Entry[], { file, workspace }: ReferenceContext): (Found & Range)[] {
  const tool = isHarnessKind(file.definition) ? file.definition.tool : undefined;
  const about = entries.filter((entry) => CALL_KEYS.some((key) => entry[key]) && isAbout(entry, file.root, workspace));
  // The model leaves out a file that a nested .nxignore hides, though a lock has it linted and its tool reads it.
  if (tool && !file.definition.personal?.includes(file.name) && !workspace.isFile(file.path))
    return about
      .filter((entry) => isHeldTo(entry, tool, file.root, workspace))
      .flatMap((entry) => unreadFor(entry, tool));
  return about
    .flatMap((entry) => wrongVerdicts(entry, file.root, tool ? [tool] : [], workspace))
    .flatMap((found) => (found.place?.file === file.path ? [{ ...found, ...rangeOf(found.place) }] : []));
}

function unreadFor(entry: Entry, { name }: Tool): (Found & Range)[] {
  return (entry.neverAllow ?? []).map((text, at) => {
    const message = `${name} ${MUST.neverAllow} ${quote(text)}, but ${DOES.unknown}: git or Nx ignores this file${becauseOf(entry)}`;
    return { ...FILE_START, key: 'neverAllow', message, help: 'Stop ignoring it.', entry, at, demand: text };
  });
}

function inManifest(entries: readonly Entry[], { file, workspace }: ReferenceContext): (Found & Range)[] {
  if (manifestOf(file.folder, workspace) !== file.path) return [];
  return entries
    .filter((entry) => selectsProjects(entry) && asksOfFolder(entry) && isAbout(entry, file.folder, workspace))
    .flatMap((entry) => withoutPlace(entry, file.folder, workspace))
    .map((found) => ({ ...found, ...rangeInManifest(file) }));
}

function inConfig(entries: readonly Entry[], { file, workspace }: ReferenceContext): (Found & Range)[] {
  return entries
    .filter((entry) => entry.layer.folder === file.root && asksOfFolder(entry))
    .flatMap((entry) =>
      (selectsProjects(entry) ? foldersWithoutManifest(entry, workspace) : [file.root]).flatMap((folder) =>
        withoutPlace(entry, folder, workspace),
      ),
    )
    .map((found) => ({ ...found, ...rangeInConfig(file, found.entry, found.key, found.at) }));
}

const asksOfFolder = (entry: Entry): boolean => entry.require !== undefined || CALL_KEYS.some((key) => entry[key]);

function withoutPlace(entry: Entry, folder: string, workspace: Workspace): Found[] {
  const wrong = wrongVerdicts(entry, folder, toolboxOf(workspace).tools, workspace);
  return [...missingFiles(entry, folder, workspace), ...wrong.filter(({ place }) => !place)];
}

function isHeldTo({ platforms, teamPlatforms }: Entry, { id }: Tool, folder: string, workspace: Workspace): boolean {
  return (platforms?.includes(id) ?? true) && usesTool(id, folder, workspace, teamPlatforms);
}

function missingFiles(entry: Entry, folder: string, workspace: Workspace): Found[] {
  return (entry.require ?? []).flatMap((written, at) => {
    const name = plainPath(written);
    const path = resolvePath(folder, name);
    const status = workspace.status(path);
    if (status === 'file' || status === 'folder') return [];
    if (!isLiteralGlob(name) && workspace.firstMatch(folder, [name]) !== undefined) return [];
    const isForOthers = !toolboxOf(workspace).tools.some(
      (tool) => !entry.platforms || isHeldTo(entry, tool, folder, workspace),
    );
    if (isForOthers) return [];
    const state = status === 'unjudged' ? 'git or Nx ignores it' : 'it does not exist';
    const message = `${nameOfProject(folder, workspace)} must have ${quote(written)}, but ${state}${becauseOf(entry)}`;
    const help = `Commit ${quote(path)}.`;
    return [{ key: 'require', message, help, entry, at, demand: `require ${path}` }];
  });
}

function wrongVerdicts(entry: Entry, folder: string, tools: readonly Tool[], workspace: Workspace): Found[] {
  const calls = CALL_KEYS.flatMap((key) => (entry[key] ?? []).map((text, at) => ({ key, text, at })));
  const held = calls.length === 0 ? [] : tools.filter((tool) => isHeldTo(entry, tool, folder, workspace));
  return held.flatMap((tool) =>
    calls.flatMap(({ key, text, at }) => {
      const call = parseCall(text, folder);
      const ruling = rulingOf(tool, call, folder, workspace);
      if (SATISFIED_BY[key].includes(ruling.answer)) return [];
      const place = placeOf(ruling, tool, folder, workspace);
      const who = `${tool.name}, started in ${nameOfProject(folder, workspace)},`;
      const message = `${who} ${MUST[key]} ${quote(text)}, but ${outcomeOf(ruling, place?.file)}${becauseOf(entry)}`;
      const demand = JSON.stringify([key, tool.id, folder, call]);
      return [{ key, message, help: helpFor(key, ruling, tool, folder, workspace), entry, at, demand, place }];
    }),
  );
}

function outcomeOf({ answer, by, reason, dropped }: Ruling, shownIn: string | undefined): string {
  if (dropped) return `${quote(dropped.file)} has a mistake on line ${dropped.line}, so ${dropped.effect}`;
  if (answer === 'unknown' && reason) return `${DOES.unknown}: ${reason}`;
  const where = !by || by.file === shownIn ? '' : ` in ${quote(by.file)}`;
  return by && answer !== 'default' ? `${DOES[answer]}, by ${quote(by.text)}${where}` : DOES[answer];
}

/** The deciding rule if it is in this folder, else the file that the missing rule belongs in. */
function placeOf({ by }: Ruling, tool: Tool, folder: string, workspace: Workspace): Found['place'] {
  const linted = kindsFor('permissions', tool, toolboxOf(workspace))
    .filter((kind) => kind.tool === tool)
    .flatMap((kind) =>
      filesIn(folder, kind, tool, workspace).filter(({ path }) =>
        workspace.filesOfKind(kind.id, folder).includes(path),
      ),
    );
  if (by && linted.some(({ path }) => path === by.file)) return { file: by.file, ...rangeOf(by) };
  const [first] = linted;
  const table = entryOf(first?.data, 'permissions') ?? entryOf(first?.data, 'permission');
  return first && { file: first.path, ...(table?.keyRange ?? FILE_START) };
}

function helpFor(
  key: CallKey,
  { answer, reason, dropped }: Ruling,
  tool: Tool,
  folder: string,
  workspace: Workspace,
): string {
  if (dropped) return 'Correct that mistake first.';
  if (answer === 'unknown')
    return `Only a known verdict meets a policy. Write a plain rule for the call, or leave ${tool.id} out of the entry's 'platforms'.`;
  if (key === 'neverAllow') return 'Narrow that rule, or add one that asks or denies.';
  const files = kindsFor('permissions', tool, toolboxOf(workspace)).flatMap(({ patterns }) => patterns.slice(0, 1));
  const why = reason ? ` Now: ${reason}.` : '';
  const otherwise = `If no rule there can say this, leave ${tool.id} out of the entry's 'platforms'.`;
  return `${tool.name} takes its rules from ${listed(files.map((one) => quote(childOf(folder, one))))}.${why} ${otherwise}`;
}
