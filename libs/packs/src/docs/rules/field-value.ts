import { defineRule } from '@agentlint/engine';
import { fieldOf, valuesOf } from '../../fields';
import { outsideVocabulary } from '../../vocabulary';
import { DOC, docsSettings } from '../settings';
import { doc, SOURCE } from './shared';

const SINGLE_VALUED = ['status', 'doctype'];

export default defineRule({
  id: 'docs/field-value',
  severity: 'error',
  kinds: [DOC],
  description: "A doc's status, doctype or other listed field has a value outside its vocabulary.",
  source: SOURCE,
  fixable: true,
  examples: { wrong: doc({ status: 'published' }), right: doc({ status: 'active' }) },
  check({ file, config, report }) {
    for (const [name, allowed] of Object.entries(docsSettings(config).fields)) {
      for (const value of SINGLE_VALUED.includes(name) ? [fieldOf(file, name) ?? []].flat() : valuesOf(file, name)) {
        if (!allowed.includes(value.value)) report(outsideVocabulary(file, name, value, allowed));
      }
    }
  },
});
