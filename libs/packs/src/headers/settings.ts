import {
  childOf,
  InputError,
  type ConfigLayer,
  type FolderConfig,
  type Reference,
  type Workspace,
} from '@agentlint/engine';
import { didYouMean, quote } from '@agentlint/syntax';
import { ownLayers } from '../own-config';
import { FIELD_NAME, MARKER, SECTION, type FieldType, type WrittenField, type WrittenSettings } from './schema';

export interface FieldSpec {
  readonly name: string;
  readonly type: FieldType;
  readonly required: boolean;
  readonly stable: boolean;
  readonly values?: readonly string[];
  /** Undefined for a date, whose placeholder is today. */
  readonly placeholder?: string;
}

export interface HeaderSettings {
  /** The file that opted the folder in. */
  readonly configFile: string;
  readonly ignore: readonly string[];
  readonly allowMissingHeaders: boolean;
  readonly stripUnknownHeaderFields: boolean;
  readonly fields: readonly FieldSpec[];
  readonly aliases: ReadonlyMap<string, string>;
}

interface Source {
  readonly file: string;
  readonly isMarker?: boolean;
  readonly values: WrittenSettings;
}

export const NO_LINKS = 'None';
const STATUSES = ['Draft', 'In Review', 'Approved', 'Superseded'];
const BUILT_IN = new Map<string, FieldType>([
  ['Status', 'status'],
  ['Owner', 'text'],
  ['Reviewers', 'text'],
  ['Last updated', 'updated'],
  ['Milestone', 'text'],
  ['Depends on', 'dependencies'],
  ['Supersedes', 'supersedes'],
]);

export const holdsLinks = (type: FieldType): boolean => ['dependencies', 'supersedes', 'links'].includes(type);
export const holdsDate = (type: FieldType): boolean => type === 'updated' || type === 'date';

/** The folder's own `headers` key. */
export function sectionAt(config: FolderConfig, root: string): unknown {
  return ownLayers(config, root).findLast(({ values }) => values[SECTION] !== undefined)?.values[SECTION];
}

function markerIn(root: string, workspace: Workspace): Source | undefined {
  const file = childOf(root, MARKER);
  if (!workspace.isFile(file)) return undefined;
  const config = workspace.readConfig(file, SECTION);
  if (typeof config.values !== 'object') throw new InputError(config.failure([], 'the config must be of type object.'));
  return { file, isMarker: true, values: config.values as WrittenSettings };
}

const settingsByLayers = new WeakMap<readonly ConfigLayer[], Map<string, HeaderSettings>>();

/** Throws where the config has a mistake, which keeps the pack from judging any file by it. */
export const headerSettings: Reference<HeaderSettings> = ({ file: { root }, workspace, config }) => {
  const marker = workspace.shared(markerIn, root);
  let byRoot = settingsByLayers.get(config.layers);
  if (!byRoot) settingsByLayers.set(config.layers, (byRoot = new Map()));
  let settings = byRoot.get(root);
  if (!settings) byRoot.set(root, (settings = settle(root, marker, config, workspace)));
  return settings;
};

/** A marker stands alone, as it does for hdlinter; a section builds on the sections above it. */
function settle(root: string, marker: Source | undefined, config: FolderConfig, workspace: Workspace): HeaderSettings {
  const own = ownLayers(config, root);
  const sourcesOf = (layers: readonly ConfigLayer[]): Source[] => [
    ...(marker ? [marker] : []),
    ...layers.flatMap(({ file, values }) =>
      typeof values[SECTION] === 'object' ? [{ file, values: values[SECTION] as WrittenSettings }] : [],
    ),
  ];
  const sources = sourcesOf(marker ? own : config.layers);
  const written = sources.reduce<WrittenSettings>((merged, { values }) => ({ ...merged, ...values }), {});
  const fields = (written.header?.fields ?? [...BUILT_IN.keys()]).map((field) =>
    specOf(typeof field === 'string' ? { name: field } : field, written.statuses ?? STATUSES),
  );
  const aliases = new Map(Object.entries(written.fieldAliases ?? {}));

  const failures = [...mistakesIn(fields, aliases)].flatMap(({ keys, message }) => {
    const source = sources.findLast(({ values }) => keys[0] in values);
    if (!source) return [];
    if (source.isMarker) return [workspace.readConfig(source.file, SECTION).failure(keys, message)];
    return [workspace.readConfig(source.file).failure([SECTION, ...keys], message)];
  });
  if (failures.length > 0) throw new InputError(...failures);
  return {
    configFile: marker?.file ?? own.at(-1)?.file ?? '',
    ignore: sourcesOf(own).flatMap(({ values }) => values.ignore ?? []),
    allowMissingHeaders: written.allowMissingHeaders ?? false,
    stripUnknownHeaderFields: written.stripUnknownHeaderFields ?? false,
    fields,
    aliases,
  };
}

function specOf(field: WrittenField, statuses: readonly string[]): FieldSpec {
  const { name, type = BUILT_IN.get(name) ?? 'text', required = true, stable = true } = field;
  const values = field.values ?? (type === 'status' ? statuses : undefined);
  const usual = holdsDate(type) ? undefined : holdsLinks(type) ? NO_LINKS : (values?.[0] ?? 'TBD');
  return {
    name,
    type,
    required,
    stable: stable && type !== 'updated',
    values,
    placeholder: field.placeholder ?? usual,
  };
}

interface Mistake {
  readonly keys: readonly [keyof WrittenSettings, ...(string | number)[]];
  readonly message: string;
}

/** What the JSON Schema cannot say. */
function* mistakesIn(fields: readonly FieldSpec[], aliases: ReadonlyMap<string, string>): Generator<Mistake> {
  const names = fields.map((field) => field.name);
  const fieldName = new RegExp(`^${FIELD_NAME}(?<!\\s)$`, 'u');
  for (const [index, { name, type }] of fields.entries()) {
    const keys = ['header', 'fields', index] as const;
    if (!fieldName.test(name)) {
      yield {
        keys,
        message: `${quote(name)} cannot name a field: give up to 60 characters, without a colon or markup.`,
      };
    } else if (names.indexOf(name) < index) {
      yield { keys, message: `the field ${quote(name)} is listed twice.` };
    } else if (type === 'updated' && fields.findIndex((field) => field.type === type) < index) {
      yield { keys, message: "only one field can be of the type 'updated'." };
    }
  }
  for (const [alias, name] of aliases) {
    const keys = ['fieldAliases', alias] as const;
    if (!names.includes(name)) {
      const hint = didYouMean(name, names) ?? 'An alias leads from the old name to one in header.fields.';
      yield { keys, message: `the alias ${quote(alias)} leads to ${quote(name)}, which is not a field. ${hint}` };
    } else if (names.includes(alias)) {
      yield { keys, message: `${quote(alias)} is a field, so it cannot also be an alias.` };
    }
  }
}
