import { defineRule } from '@agentlint/engine';
import { fieldOf, valuesOf } from '../../fields';
import { outsideVocabulary } from '../../vocabulary';
import { NOTE, notesSettings } from '../settings';
import { note, notesFolder, SOURCE } from './shared';

const config = { fields: { status: ['active', 'needs-review'] } };

export default defineRule({
  id: 'notes/field-value',
  severity: 'error',
  kinds: [NOTE],
  description: "A note's field has a value outside the folder's vocabulary.",
  source: SOURCE,
  fixable: true,
  examples: {
    wrong: notesFolder({ 'queues.md': note('The queue has two lanes.', { status: 'draft' }) }, config),
    right: notesFolder({ 'queues.md': note('The queue has two lanes.') }, config),
  },
  check({ file, config, report }) {
    const { checks, fields } = notesSettings(config);
    if (!checks.schema || !file.data) return;
    for (const [name, allowed] of Object.entries(fields)) {
      // A list is no status: every check that goes by status would pass the note over.
      for (const value of name === 'status' ? [fieldOf(file, name) ?? []].flat() : valuesOf(file, name)) {
        if (!allowed.includes(value.value)) report(outsideVocabulary(file, name, value, allowed));
      }
    }
    if (fields.status && !fieldOf(file, 'status')) {
      const message = 'the note has no status, so it is not checked for rules, age or review';
      report({ ...file.frontmatter.opening, severity: 'info', message });
    }
  },
});
