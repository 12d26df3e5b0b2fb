import {
  didYouMean,
  entryOf,
  itemsOf,
  LimitError,
  Lines,
  maskerOf,
  maskSecrets,
  parseJson,
  parseToml,
  quote,
  secretValuesOf,
  toValue,
  valueAt,
  type Decoded,
  type Node,
  type Parsed,
} from '@agentlint/syntax';
import { InputError, type Failure } from '../failure';
import type { ConfigValues } from './config';
import type { SchemaError, ValidateConfig } from './validation';

/** A config file that has passed the schema, and can still say where each of its values is. */
export class ConfigFile {
  readonly values: ConfigValues;
  private readonly text: string;
  private mask: ((message: string) => string) | undefined;
  private readonly tree: Node | undefined;

  constructor(
    readonly path: string,
    { text, encoding }: Decoded,
    validate: ValidateConfig,
    /** The keys that lead to the config, in a file that holds more. */
    table: readonly string[] = [],
  ) {
    this.text = text;
    const format = path.endsWith('.toml') ? 'TOML' : 'JSON';
    if (encoding === 'binary') throw new InputError(this.failureAt(0, `holds binary data, not ${format}`));
    const { data, problem } = /\S/.test(text) ? this.parse(format) : {};
    if (problem) throw new InputError(this.failureAt(problem.start, `is not valid ${format}: ${problem.message}`));
    this.tree = valueAt(data, ...table);
    const values = this.tree ? toValue(this.tree) : {};
    const errors = mostTelling(validate(values));
    if (errors.length > 0) throw new InputError(...errors.map((error) => this.explain(error)));
    this.values = values as ConfigValues;
  }

  /** A complaint about the value that these keys lead to, or about the last key itself. */
  failure(keys: readonly (string | number)[], message: string, at: 'key' | 'value' = 'value'): Failure {
    const key = at === 'key' ? entryOf(this.nodeAt(keys.slice(0, -1)), String(keys.at(-1)))?.keyRange : undefined;
    return this.failureAt((key ?? this.nodeAt(keys))?.start ?? 0, message);
  }

  private parse(format: 'JSON' | 'TOML'): Parsed {
    try {
      return format === 'TOML' ? parseToml(this.text) : parseJson(this.text, 'jsonc');
    } catch (error) {
      throw error instanceof LimitError ? new InputError(this.failureAt(error.offset, error.message)) : error;
    }
  }

  private nodeAt(keys: readonly (string | number)[]): Node | undefined {
    let node = this.tree;
    for (const key of keys) node = node?.type === 'list' ? itemsOf(node)[Number(key)] : entryOf(node, `${key}`)?.value;
    return node;
  }

  private failureAt(offset: number, message: string): Failure {
    this.mask ??= maskerOf(secretValuesOf(this.text));
    return { file: this.path, ...new Lines(this.text).positionOf(offset), message: this.mask(maskSecrets(message)) };
  }

  private explain({ keyword, instancePath, params, parentSchema, message }: SchemaError): Failure {
    const keys = instancePath
      .split('/')
      .slice(1)
      .map((key) => key.replaceAll('~1', '/').replaceAll('~0', '~'));
    const subject = keys.length > 0 ? quote(keys.join('.')) : 'the config';
    if (keyword === 'additionalProperties') {
      const key = String(params.additionalProperty);
      const known = Object.keys(parentSchema?.properties ?? {}).filter((one) => one !== '$schema');
      const hint = didYouMean(key, known) ?? `The keys here are ${known.join(', ')}.`;
      return this.failure([...keys, key], `unknown key ${quote(key)}. ${hint}`, 'key');
    }
    if (keyword === 'enum') {
      const allowed = (params.allowedValues as unknown[]).map(String);
      const node = this.nodeAt(keys);
      const hint = node?.type === 'string' ? didYouMean(node.value, allowed) : undefined;
      return this.failure(keys, `${subject} must be one of ${allowed.join(', ')}.${hint ? ` ${hint}` : ''}`);
    }
    if (keyword === 'required') return this.failure(keys, `${subject} needs ${quote(String(params.missingProperty))}.`);
    if (keyword === 'pattern' && typeof parentSchema?.title === 'string')
      return this.failure(keys, `${subject} must be ${parentSchema.title}.`);
    if (keyword === 'type')
      return this.failure(keys, `${subject} must be of type ${[params.type].flat().join(' or ')}.`);
    return this.failure(keys, `${subject} ${message ?? 'is not valid'}.`);
  }
}

/** One complaint a place. `if` and `anyOf` only repeat that a branch failed, and a list of values says more than a type. */
function mostTelling(errors: readonly SchemaError[]): SchemaError[] {
  const byPlace = new Map<string, SchemaError>();
  for (const error of errors) {
    if (error.keyword === 'if' || error.keyword === 'anyOf') continue;
    const place = `${error.instancePath}\0${String(error.params.additionalProperty)}`;
    if (!byPlace.has(place) || error.keyword === 'enum') byPlace.set(place, error);
  }
  return [...byPlace.values()];
}
