import { Ajv } from 'ajv';
import type { SchemaError } from '@agentlint/engine';
import { AJV_OPTIONS, configSchema } from './schema';

export interface Validator {
  (values: unknown): boolean;
  readonly errors?: readonly SchemaError[] | null;
}

/** The build replaces this module with ajv's standalone code for the same schema, which loads ten times faster. */
export function createValidator(): Validator {
  return new Ajv(AJV_OPTIONS).compile(configSchema({ listRules: false }));
}
