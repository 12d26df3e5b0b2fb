import { relativePath, type SourceFile } from '@agentlint/engine';
import { isDate } from '@agentlint/syntax';
import { fieldOf } from '../fields';
import type { DocsSettings } from './settings';

export type Implied = Readonly<Partial<Record<'title' | 'doctype' | 'project', string>>>;

/** What a doc's place and name say of it. `misnamed` is a name without its `{ref}` in a folder of research docs. */
export interface Layout {
  readonly type: 'repo' | 'research' | 'misnamed' | 'other';
  readonly implies: Implied;
}

const OTHER: Layout = { type: 'other', implies: {} };
const FOLDER_PAGE = /^(?:readme|_?index)$/i;
/** A date, a date without dashes, or a ticket: `2026-05-16`, `20260516`, `412`, `SHOP-7`, `gh-412`. */
const REF = /^(?:(?<date>(?:19|20)\d\d-\d\d?(?:-\d\d?)?)|\d+|[A-Z][A-Z\d]*-\d+|[a-z]+-\d{2,})-/;

export function layoutOf(file: SourceFile, settings: DocsSettings): Layout {
  if (!settings.fileNames) return OTHER;
  const [, ...folders] = relativePath(file.root, file.folder).split('/');
  const stem = file.name.slice(0, -'.md'.length);
  const doctypes = settings.fields.doctype ?? [];
  const [folder] = folders;
  if (folder === undefined) return repoLayout(file, stem, doctypes);
  const doctype = Object.hasOwn(settings.folders, folder) ? settings.folders[folder] : undefined;
  return doctype === undefined || folders.length > 1 || FOLDER_PAGE.test(stem)
    ? OTHER
    : researchLayout(stem, doctype, doctypes);
}

/** `{doctype}.{project}`. A name such as `v1.2` is not that, unless the doc's own project says so. */
function repoLayout(file: SourceFile, stem: string, doctypes: readonly string[]): Layout {
  const [, doctype, project] = /^([^.]+)\.(.+)$/.exec(stem) ?? [];
  if (!doctype || !project || !(doctypes.includes(doctype) || fieldOf(file, 'project')?.value === project))
    return OTHER;
  return { type: 'repo', implies: { title: `${project}-${doctype}`, doctype, project } };
}

/** `{ref}-{topic}`, then `.{doctype}` unless the folder's own applies. */
function researchLayout(stem: string, folderDoctype: string, doctypes: readonly string[]): Layout {
  const dot = stem.lastIndexOf('.');
  const hasSuffix = dot >= 0 && doctypes.includes(stem.slice(dot + 1));
  const doctype = hasSuffix ? stem.slice(dot + 1) : folderDoctype;
  const ref = REF.exec(stem);
  const topic = ref && stem.slice(ref[0].length, hasSuffix ? dot : undefined);
  const date = ref?.groups?.date;
  if (!topic || (date !== undefined && !isDate(date))) return { type: 'misnamed', implies: { doctype } };
  return { type: 'research', implies: { title: `${topic}-${doctype}`, doctype } };
}
