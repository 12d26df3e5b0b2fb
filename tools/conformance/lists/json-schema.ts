import { below, type Lists } from './lists';

export interface Schema {
  readonly $ref?: string;
  readonly type?: string | readonly string[];
  readonly const?: unknown;
  readonly enum?: readonly unknown[];
  readonly anyOf?: readonly Schema[];
  readonly oneOf?: readonly Schema[];
  readonly properties?: Readonly<Record<string, Schema>>;
  readonly additionalProperties?: Schema | boolean;
  readonly patternProperties?: Readonly<Record<string, Schema>>;
}

const DEEPEST = 3;

/** The keys and values of the schema at a pointer, such as `#/definitions/Config`. */
export function namesIn(document: object, ...pointers: string[]): Pick<Lists, 'keys' | 'values'> {
  const [keys, values]: [Record<string, string[]>, Record<string, string[]>] = [{}, {}];

  const formsOf = (schema: Schema): Schema[] => {
    if (!schema.$ref) return (schema.anyOf ?? schema.oneOf)?.flatMap(formsOf) ?? [schema];
    const steps = schema.$ref.split('/').slice(1);
    return formsOf(steps.reduce((node, step) => (node as Record<string, object>)[step] ?? {}, document));
  };

  const visit = (schemas: readonly Schema[], path: string, depth: number): void => {
    const forms = schemas.flatMap(formsOf);
    const choices = forms.flatMap((form) => form.enum ?? [form.const]).filter((one) => typeof one === 'string');
    const takesAnyText = forms.some((form) => form.type === 'string' && !form.enum && form.const === undefined);
    if (choices.length > 0 && !takesAnyText) values[path] = choices;
    if (depth === DEEPEST) return;
    const named = forms.flatMap(({ properties = {} }) => Object.entries(properties));
    if (named.length > 0) keys[path] = named.map(([key]) => key);
    for (const key of new Set(keys[path])) {
      visit(
        named.filter(([name]) => name === key).map(([, inner]) => inner),
        below(path, key),
        depth + 1,
      );
    }
    const others = forms
      .flatMap(({ additionalProperties, patternProperties = {} }) => [
        additionalProperties,
        ...Object.values(patternProperties),
      ])
      .filter((one) => typeof one === 'object');
    if (others.length > 0) visit(others, below(path, '*'), depth + 1);
  };

  visit(
    pointers.map(($ref) => ({ $ref })),
    '',
    0,
  );
  return { keys, values };
}
