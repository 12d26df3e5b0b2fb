import { closed, flag, section, TEXT, texts } from '../schema';

export const PLANNING_DOC = 'planning-doc';
export const HEADERS_CONFIG = 'headers-config';
export const MARKER = 'hdlinter.conf.json';
export const SECTION = 'headers';
/** What a line must start with to be taken for a field. */
export const FIELD_NAME = '[\\p{L}\\p{N}][^:*`[\\]<>\\r\\n]{0,59}?';

const FIELD_TYPES = ['text', 'status', 'updated', 'date', 'dependencies', 'supersedes', 'links'] as const;
export type FieldType = (typeof FIELD_TYPES)[number];

export interface WrittenField {
  readonly name: string;
  readonly type?: FieldType;
  readonly required?: boolean;
  readonly stable?: boolean;
  readonly values?: readonly string[];
  readonly placeholder?: string;
}

/** hdlinter.conf.json, or the `headers` section, once it has passed the schema. */
export interface WrittenSettings {
  readonly ignore?: readonly string[];
  readonly allowMissingHeaders?: boolean;
  readonly header?: { readonly fields?: readonly (string | WrittenField)[] };
  readonly statuses?: readonly string[];
  readonly fieldAliases?: Readonly<Record<string, string>>;
  readonly stripUnknownHeaderFields?: boolean;
}

const ONE_LINE = { type: 'string', pattern: '^\\S[^\\r\\n]*$' };
const vocabulary = (description: string): object => ({ description, type: 'array', items: ONE_LINE, minItems: 1 });

const field = {
  ...closed({
    name: TEXT,
    type: {
      description: "How the value is checked. By default text, or what a built-in field's name implies.",
      enum: FIELD_TYPES,
    },
    required: flag('Default: true.'),
    stable: flag("Whether a change to it calls for a new 'Last updated'. Default: true."),
    values: vocabulary('The values that it may have.'),
    placeholder: { ...ONE_LINE, description: 'What --fix writes where the field is missing.' },
  }),
  type: ['string', 'object'],
  required: ['name'],
};

export const HEADERS_CONFIG_KEYS = {
  [SECTION]: section(
    `Checks the planning header of each Markdown file in this folder. The keys are those of ${MARKER}.`,
    {
      $schema: { type: 'string' },
      schemaVersion: { description: 'The version of this format.', enum: [1] },
      ignore: texts("Globs of Markdown files to leave out, from this file's folder."),
      allowMissingHeaders: flag('Lets a file go without a header. The summary counts those that do.'),
      header: closed({
        fields: { description: "The header's fields, in order.", type: 'array', items: field, minItems: 1 },
      }),
      statuses: vocabulary('The values that Status may have. The first is its placeholder.'),
      fieldAliases: {
        description: 'From an old field name to the one that replaces it.',
        type: 'object',
        additionalProperties: TEXT,
      },
      stripUnknownHeaderFields: flag('Lets --fix remove fields that are not in the schema, as --fix-aggressive does.'),
    },
  ),
};
