import type { Rule } from '@agentlint/engine';
import barePath from './bare-path';
import date from './date';
import dependencyNewer from './dependency-newer';
import duplicateField from './duplicate-field';
import fieldMissing from './field-missing';
import fieldName from './field-name';
import fieldOrder from './field-order';
import fieldValue from './field-value';
import freshness from './freshness';
import linkDate from './link-date';
import linkForm from './link-form';
import listForm from './list-form';
import missing from './missing';
import noState from './no-state';
import supersededNewer from './superseded-newer';
import targetMissing from './target-missing';
import unknownField from './unknown-field';

export const HEADERS_RULES: readonly Rule[] = [
  barePath,
  date,
  dependencyNewer,
  duplicateField,
  fieldMissing,
  fieldName,
  fieldOrder,
  fieldValue,
  freshness,
  linkDate,
  linkForm,
  listForm,
  missing,
  noState,
  supersededNewer,
  targetMissing,
  unknownField,
];
