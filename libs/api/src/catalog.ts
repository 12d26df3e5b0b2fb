import { join } from 'node:path';
import { mistakesInPolicy } from '@agentlint/access';
import { controlFilesOf, InputError, Session, type Catalog, type SessionOptions } from '@agentlint/engine';
import { pinnedVersions, projectAround } from '@agentlint/harness';
import { isDate, lazy, quote } from '@agentlint/syntax';
import { IMPORTS } from '@agentlint/tools';
import { KINDS, PACKS, RULES, SCOPES } from './built-ins';
import { createValidator } from './config/validator';
import { VIEWS } from './public-references';

const validator = lazy(createValidator);

export const CATALOG: Catalog = {
  kinds: KINDS,
  scopes: SCOPES,
  imports: IMPORTS,
  rules: RULES,
  views: VIEWS,
  stateWriters: PACKS.flatMap((pack) => pack.stateWriter ?? []),
  validateConfig: (values) => (validator()(values) ? [] : (validator().errors ?? [])),
  mistakesInConfig: mistakesInPolicy,
  pinnedVersions,
  projectAround,
};

export const CONTROL_FILES: readonly string[] = controlFilesOf(CATALOG);

export type OpenOptions = Omit<SessionOptions, 'today'> & { readonly today?: string };

export function openSession(options: OpenOptions, catalog = CATALOG): Session {
  return new Session(catalog, { ...options, today: options.today ?? today() }, join(__dirname, 'worker.js'));
}

/** The date that date rules see. */
export function today(): string {
  const set = process.env.AGENTLINT_TODAY;
  if (!set) return new Date().toISOString().slice(0, 10);
  if (isDate(set)) return set;
  throw new InputError({ message: `AGENTLINT_TODAY must be a date as YYYY-MM-DD, not ${quote(set)}.` });
}
