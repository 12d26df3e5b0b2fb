import type { Rule } from '@agentlint/engine';
import date from './date';
import fieldMissing from './field-missing';
import fieldValue from './field-value';
import fileName from './file-name';
import frontmatter from './frontmatter';
import metaForm from './meta-form';
import nameMismatch from './name-mismatch';
import planWithoutSpec from './plan-without-spec';
import specMissing from './spec-missing';

export const DOCS_RULES: readonly Rule[] = [
  date,
  fieldMissing,
  fieldValue,
  fileName,
  frontmatter,
  metaForm,
  nameMismatch,
  planWithoutSpec,
  specMissing,
];
