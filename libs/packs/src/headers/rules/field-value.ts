import { defineRule } from '@agentlint/engine';
import { outsideVocabulary } from '../../vocabulary';
import { header } from '../header';
import { PLANNING_DOC } from '../schema';
import { plan, planning, SOURCE } from './shared';

export default defineRule({
  id: 'headers/field-value',
  severity: 'error',
  kinds: [PLANNING_DOC],
  description: "A header's Status, or another field with listed values, has a value that is not allowed.",
  source: SOURCE,
  fixable: true,
  references: { header },
  examples: { wrong: planning(plan({ Status: 'Finished' })), right: planning(plan({ Status: 'Approved' })) },
  check({ file, references, report }) {
    for (const { spec, text, value } of references.header?.fields ?? []) {
      if (text === '' || !spec.values || spec.values.includes(text)) continue;
      report(outsideVocabulary(file, spec.name, { ...value, value: text }, spec.values));
    }
  },
});
