import type { FileConfig } from '@agentlint/engine';
import { flag, section, TEXT, texts, vocabularies } from '../schema';

export const DOC = 'doc';

export interface DocsSettings {
  readonly required: readonly string[];
  readonly fields: Readonly<Record<string, readonly string[]>>;
  readonly dates: readonly string[];
  /** From a folder under docs/ to the doctype of the research docs in it. */
  readonly folders: Readonly<Record<string, string>>;
  readonly fileNames: boolean;
}

// prettier-ignore
const DOCTYPES = [
  'idea', 'spec', 'plan', 'adr', 'roadmap', 'guide', 'reference', 'runbook', 'architecture', 'capability-matrix',
  'testing', 'development', 'readme',
];

const DEFAULTS: DocsSettings = {
  required: ['title', 'doctype', 'project', 'status', 'created', 'updated'],
  fields: { status: ['draft', 'active', 'archived', 'superseded'], doctype: DOCTYPES },
  dates: ['created', 'updated'],
  folders: { ideas: 'idea', specs: 'spec', plans: 'plan' },
  fileNames: true,
};

const KEYS: Readonly<Record<keyof DocsSettings, object>> = {
  required: texts('The fields that every doc needs. Replaces the built-in list.'),
  fields: vocabularies("The values that each field may have. Replaces that field's built-in list."),
  dates: texts('The fields that hold a date. Replaces the built-in list.'),
  folders: {
    description: 'The folders under docs/ that hold research docs, each with its doctype.',
    type: 'object',
    additionalProperties: TEXT,
  },
  fileNames: flag("Whether a doc's fields must agree with its file name. Default: true."),
};

export const DOCS_CONFIG_KEYS = {
  docs: section(
    'Checks every file under docs/ that has frontmatter, not only those with a doctype. False checks none.',
    KEYS,
  ),
};

export function docsSettings(config: FileConfig): DocsSettings {
  const written = config.value('docs') as Partial<DocsSettings> | boolean | undefined;
  if (typeof written !== 'object') return DEFAULTS;
  return { ...DEFAULTS, ...written, fields: { ...DEFAULTS.fields, ...written.fields } };
}
