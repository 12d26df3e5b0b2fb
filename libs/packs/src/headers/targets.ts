import {
  relativePath,
  type PathStatus,
  type Reference,
  type ReferenceContext,
  type Workspace,
} from '@agentlint/engine';
import { linkedPath, markdownPathOf } from '../local-link';
import { header, lastUpdatedOf, parseHeader, type Header } from './header';
import { linkListOf, type DatedLink, type LinkList } from './link-list';
import { PLANNING_DOC, type FieldType } from './schema';
import { headerSettings, holdsLinks, type HeaderSettings } from './settings';

export interface LocalTarget {
  readonly path: string;
  readonly status: PathStatus;
  /** Where a missing path would exist if it were read from the marker's folder: the way to it from this file. */
  readonly meant?: string;
}

export interface HeaderLink extends DatedLink {
  readonly type: FieldType;
  /** Undefined for a link to anything but a local Markdown file. */
  readonly target?: LocalTarget;
  /** The way to an existing file that a missing one may misspell. */
  readonly nearest?: string;
  /** The target's own Last updated, where it has one. */
  readonly updated?: string;
}

export const linkLists: Reference<readonly (LinkList & { readonly field: Header['fields'][number] })[]> = ({
  file,
  resolve,
}) =>
  (resolve(header)?.fields ?? [])
    .filter(({ spec }) => holdsLinks(spec.type))
    .map((field) => ({ field, ...linkListOf(file, field) }));

export function locate(written: string, { file, workspace }: ReferenceContext): LocalTarget {
  const path = linkedPath(file.folder, written);
  const status = workspace.status(path);
  if (status !== 'missing') return { path, status };
  const fromRoot = linkedPath(file.root, written.replace(/^\//, ''));
  return workspace.isFile(fromRoot) ? { path, status, meant: relativePath(file.folder, fromRoot) } : { path, status };
}

type DateReader = (path: string, workspace: Workspace) => string | undefined;
const dateReaders = new WeakMap<HeaderSettings, DateReader>();

/** One function for each schema, so that a document that many depend on is read once. */
function dateReaderFor(settings: HeaderSettings): DateReader {
  let reader = dateReaders.get(settings);
  if (!reader) {
    reader = (path, workspace) => {
      const document = workspace.open(path, PLANNING_DOC);
      return document && lastUpdatedOf(parseHeader(document, settings))?.value;
    };
    dateReaders.set(settings, reader);
  }
  return reader;
}

export const headerLinks: Reference<readonly HeaderLink[]> = (context) => {
  const { file, workspace, resolve } = context;
  return resolve(linkLists).flatMap(({ field, links }) =>
    links.map((link): HeaderLink => {
      const written = markdownPathOf(link.destination);
      const target = written === undefined ? undefined : locate(written, context);
      const found = { ...link, type: field.spec.type, target };
      if (target?.status === 'file') {
        return { ...found, updated: workspace.shared(dateReaderFor(resolve(headerSettings)), target.path) };
      }
      const nearest = target?.status === 'missing' && !target.meant ? workspace.nearest(target.path) : undefined;
      return { ...found, nearest: nearest && relativePath(file.folder, nearest) };
    }),
  );
};
