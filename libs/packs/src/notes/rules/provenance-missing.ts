import { defineRule } from '@agentlint/engine';
import { fieldOf } from '../../fields';
import { hasReadableFields } from '../note';
import { AUTHOR_FIELD, NOTE, notesSettings } from '../settings';
import { note, notesFolder, SOURCE } from './shared';

export default defineRule({
  id: 'notes/provenance-missing',
  severity: 'warning',
  kinds: [NOTE],
  description: 'A note does not say whether an agent or a person wrote it.',
  source: SOURCE,
  examples: {
    wrong: notesFolder({ 'queues.md': note('The queue has two lanes.', { written_by: undefined }) }),
    right: notesFolder({ 'queues.md': note('The queue has two lanes.') }),
  },
  check({ file, config, report }) {
    if (!notesSettings(config).checks.provenance || !hasReadableFields(file) || fieldOf(file, AUTHOR_FIELD)) return;
    report({
      ...file.frontmatter.opening,
      message: `the note has no ${AUTHOR_FIELD}, so an agent's claims in it cannot be told from a person's`,
      help: `Add '${AUTHOR_FIELD}: agent' or '${AUTHOR_FIELD}: human' to the frontmatter.`,
    });
  },
});
