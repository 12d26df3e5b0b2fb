import {
  childOf,
  compareText,
  digestOf,
  relativePath,
  type Exclusion,
  type Reference,
  type ReferenceContext,
  type SourceFile,
  type StateWriter,
  type Workspace,
} from '@agentlint/engine';
import { isDate, isRecord } from '@agentlint/syntax';
import type { FieldText } from '../fields';
import { linkedPath, markdownPathOf } from '../local-link';
import { formatState, isStateIgnored, readState } from '../state-file';
import { header, lastUpdatedOf, parseHeader, type Header } from './header';
import { linkListOf } from './link-list';
import { PLANNING_DOC } from './schema';
import { headerSettings, holdsLinks } from './settings';

export const HEADER_STATE = '.hdlinter/state.json';

/** A document as it was at the last clean run. */
interface Accepted {
  readonly updated: string;
  readonly hash: string;
}

const isAccepted = (entry: unknown): entry is Accepted =>
  isRecord(entry) && typeof entry.hash === 'string' && typeof entry.updated === 'string' && isDate(entry.updated);

/** By path from the root. */
function storedState(root: string, workspace: Workspace): ReadonlyMap<string, Accepted> | undefined {
  return readState(workspace, childOf(root, HEADER_STATE), ({ documents }) => {
    const entries = isRecord(documents) ? Object.entries(documents) : undefined;
    return entries?.every((entry): entry is [string, Accepted] => isAccepted(entry[1])) ? new Map(entries) : undefined;
  });
}

/** Of what a reader would call the content. The order of fields, their form and line ends make no difference. */
function freshnessHash(file: SourceFile, { fields, end }: Header): string {
  // A placeholder says no more than a missing field, so filling one in after a change of schema is no update.
  const stable = fields.filter(({ spec, text }) => spec.stable && text !== '' && text !== spec.placeholder);
  const values = stable.map((field) => {
    const links = holdsLinks(field.spec.type) ? linkListOf(file, field).links : [];
    const targets = links.map(({ destination }) => {
      const written = markdownPathOf(destination);
      return written === undefined ? destination : relativePath(file.root, linkedPath(file.folder, written));
    });
    return JSON.stringify([field.spec.name, targets.length > 0 ? targets.sort() : field.text.replace(/\s+/g, ' ')]);
  });
  return digestOf([...values.sort(), '', file.text.slice(end).replaceAll('\r\n', '\n').trim()].join('\n'));
}

export interface Staleness {
  /** What changed while the other did not. */
  readonly changed: 'content' | 'date';
  readonly date: FieldText;
  readonly accepted: string;
}

/** Depends on this document's own entry in the state, and on the day only where the verdict does. */
export const staleness: Reference<Staleness | undefined> = ({ file, workspace, resolve }) => {
  const found = resolve(header);
  const date = lastUpdatedOf(found);
  if (!found || !date) return undefined;
  const entry = workspace.dependOnValue(`header-state:${file.path}`, () =>
    workspace.shared(storedState, file.root)?.get(relativePath(file.root, file.path)),
  );
  if (!entry) return undefined;
  const accepted = entry.updated;
  if (entry.hash === freshnessHash(file, found))
    return date.value === accepted ? undefined : { changed: 'date', date, accepted };
  if (date.value > accepted) return undefined;
  const isToday = workspace.dependOnValue(`updated-today:${file.path}`, () => date.value === workspace.today());
  return isToday ? undefined : { changed: 'content', date, accepted };
};

/** For the config file, which so answers for a broken config or state even where no document does. */
export const stateStatus: Reference<'stored' | 'absent' | 'ignored'> = ({ file: { root }, workspace, resolve }) => {
  resolve(headerSettings);
  const path = childOf(root, HEADER_STATE);
  return workspace.dependOnValue(`header-state:${path}`, () => {
    if (workspace.shared(storedState, root)) return 'stored';
    return isStateIgnored(workspace, path) ? 'ignored' : 'absent';
  });
};

export function nextHeaderState(
  context: ReferenceContext,
  exclusionOf: Reference<Exclusion | undefined>,
): ReturnType<StateWriter['next']> {
  if (context.resolve(stateStatus) === 'ignored') return undefined;
  const { root } = context.file;
  const entries = context.workspace.filesOfKind(PLANNING_DOC, root).flatMap((path) => {
    const entry = acceptedNow(path, context, exclusionOf);
    return entry ? [[relativePath(root, path), entry] as const] : [];
  });
  const documents = Object.fromEntries(entries.sort(([a], [b]) => compareText(a, b)));
  return { path: childOf(root, HEADER_STATE), text: formatState({ documents }) };
}

function acceptedNow(
  path: string,
  ofConfig: ReferenceContext,
  exclusionOf: Reference<Exclusion | undefined>,
): Accepted | undefined {
  const file = ofConfig.workspace.open(path, PLANNING_DOC, ofConfig.file.root);
  // A document has the settings of its config file, so that file's references serve.
  if (!file || exclusionOf({ ...ofConfig, file })) return undefined;
  const found = parseHeader(file, ofConfig.resolve(headerSettings));
  const date = lastUpdatedOf(found);
  return found && date && { updated: date.value, hash: freshnessHash(file, found) };
}
