/** One complaint of the config's JSON Schema, in the form ajv gives with its `verbose` option. */
export interface SchemaError {
  readonly keyword: string;
  readonly instancePath: string;
  readonly message?: string;
  readonly params: Readonly<Record<string, unknown>>;
  readonly parentSchema?: Readonly<Record<string, unknown>>;
}

export type ValidateConfig = (values: unknown) => readonly SchemaError[];
