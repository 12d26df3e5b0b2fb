import { defineRule } from '@agentlint/engine';
import { quote, rangeOf } from '@agentlint/syntax';
import { fieldOf, valuesOf } from '../../fields';
import { NOTE, notesSettings } from '../settings';
import { note, notesFolder, SOURCE } from './shared';

const config = { required_when: [{ field: 'scope', when_field: 'status', when_value: 'needs-review' }] };

export default defineRule({
  id: 'notes/required-when',
  severity: 'error',
  kinds: [NOTE],
  description: "A note lacks a field that another field's value calls for.",
  source: SOURCE,
  examples: {
    wrong: notesFolder({ 'tabs.md': note('Use tabs.', { status: 'needs-review' }) }, config),
    right: notesFolder({ 'tabs.md': note('Use tabs.', { status: 'needs-review', scope: 'billing' }) }, config),
  },
  check({ file, config, report }) {
    const { checks, required_when } = notesSettings(config);
    if (!checks.required_when) return;
    for (const { field, when_field, when_value } of required_when) {
      const cause = valuesOf(file, when_field).find(({ value }) => [when_value].flat().includes(value));
      if (!cause || fieldOf(file, field)) continue;
      report({
        ...rangeOf(cause),
        message: `a note whose ${when_field} is ${quote(cause.value)} needs the field ${quote(field)}`,
        help: `Add ${quote(field)} to the frontmatter, with a value.`,
      });
    }
  },
});
