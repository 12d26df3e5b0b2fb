import type { ConfigLayer, ConfigValues, FolderConfig } from '@agentlint/engine';
import { closed, flag, section, TEXT, texts, vocabularies } from '../schema';

export const NOTE = 'note';
export const NOTES_CONFIG = 'notes-config';
export const AUTHOR_FIELD = 'written_by';
export const AGENT = 'agent';

const CHECKS = {
  schema: true,
  required_when: true,
  provenance: true,
  rule_language: true,
  review: true,
  staleness: true,
  conflicts: true,
  links: false,
  orphans: false,
  git: false,
};

export interface Requirement {
  readonly field: string;
  readonly when_field: string;
  readonly when_value: string | readonly string[];
}

export interface NotesSettings {
  readonly fields: Readonly<Record<string, readonly string[]>>;
  readonly required_when: readonly Requirement[];
  readonly active_statuses: readonly string[];
  readonly review_status: string;
  readonly rule_phrases: readonly string[];
  readonly rule_exempt_types: readonly string[];
  readonly rule_exempt_paths: readonly string[];
  readonly stale_days: number;
  readonly reviewed_days?: number;
  readonly entry_points: readonly string[];
  readonly checks: Readonly<typeof CHECKS>;
}

type Written = Partial<NotesSettings>;

// prettier-ignore
const RULE_PHRASES = [
  'always', 'never', 'from now on', 'going forward', 'in all cases', 'in every case', 'every time', 'at all times',
  'the rule is', 'as a rule', 'as a general rule', 'without exception', 'no exceptions', 'under no circumstances',
];

const DEFAULTS: NotesSettings = {
  fields: {},
  required_when: [],
  active_statuses: ['active'],
  review_status: 'needs-review',
  rule_phrases: RULE_PHRASES,
  rule_exempt_types: [],
  rule_exempt_paths: [],
  stale_days: 21,
  entry_points: ['index.md', 'README.md'],
  checks: CHECKS,
};

const days = (description: string): object => ({ description, type: 'integer', minimum: 0 });

const KEYS: Readonly<Record<keyof NotesSettings, object>> = {
  fields: vocabularies('Notes: the values that each frontmatter field may have.'),
  required_when: {
    description: 'Notes: fields that a note needs while another field has a certain value.',
    type: 'array',
    items: {
      ...closed({ field: TEXT, when_field: TEXT, when_value: { type: ['string', 'array'], items: TEXT } }),
      required: ['field', 'when_field', 'when_value'],
    },
  },
  active_statuses: texts('Notes: the statuses of a note that counts as true today.'),
  review_status: { ...TEXT, description: 'Notes: the status of a note in the review queue.' },
  rule_phrases: texts('Notes: the words that make a sentence sound like a rule. Replaces the built-in list.'),
  rule_exempt_types: texts("Notes: the values of 'type' that may state rules, unless an agent wrote the note."),
  rule_exempt_paths: texts('Notes: globs of notes that may state rules, unless an agent wrote them.'),
  stale_days: days('Notes: the age in days past which an active note is stale.'),
  reviewed_days: days("Notes: how many days a 'reviewed' date keeps a note fresh. By default, for good."),
  entry_points: texts('Notes: globs of notes that need no link to them.'),
  checks: {
    description: 'Notes: switches each check on or off.',
    ...closed(Object.fromEntries(Object.entries(CHECKS).map(([name, on]) => [name, flag(`Default: ${on}.`)]))),
  },
};

/** The keys stand in a section, or at the top level as in agent-output-linter's own file. */
export const NOTES_CONFIG_KEYS = {
  notes: section('Checks the Markdown files in this folder as notes.', KEYS),
  ...KEYS,
};

export function mentionsNotes(values: ConfigValues): boolean {
  return Object.keys(values).some((key) => Object.hasOwn(NOTES_CONFIG_KEYS, key));
}

export function areNotesOn({ layers }: FolderConfig): boolean {
  return layers.findLast(({ values }) => mentionsNotes(values))?.values.notes !== false;
}

const settingsByLayers = new WeakMap<readonly ConfigLayer[], NotesSettings>();

export function notesSettings({ layers }: FolderConfig): NotesSettings {
  let settings = settingsByLayers.get(layers);
  if (!settings) {
    const written = layers.flatMap(({ values }) => [
      values,
      ...(typeof values.notes === 'object' ? [values.notes] : []),
    ]);
    settingsByLayers.set(layers, (settings = (written as Written[]).reduce(merge, DEFAULTS)));
  }
  return settings;
}

function merge(base: NotesSettings, over: Written): NotesSettings {
  return { ...base, ...over, fields: { ...base.fields, ...over.fields }, checks: { ...base.checks, ...over.checks } };
}
