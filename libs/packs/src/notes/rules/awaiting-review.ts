import { defineRule } from '@agentlint/engine';
import { rangeOf } from '@agentlint/syntax';
import { fieldOf } from '../../fields';
import { NOTE, notesSettings } from '../settings';
import { note, notesFolder, SOURCE } from './shared';

export default defineRule({
  id: 'notes/awaiting-review',
  severity: 'warning',
  kinds: [NOTE],
  description: 'A note is waiting in the review queue.',
  source: SOURCE,
  examples: {
    wrong: notesFolder({ 'tabs.md': note('Billing uses tabs.', { status: 'needs-review' }) }),
    right: notesFolder({ 'tabs.md': note('Billing uses tabs.') }),
  },
  check({ file, config, report }) {
    const { checks, review_status } = notesSettings(config);
    const status = fieldOf(file, 'status');
    if (!checks.review || status?.value !== review_status) return;
    report({
      ...rangeOf(status),
      message: 'this note is awaiting review',
      help: 'Have a person confirm, narrow or drop its claim, then change its status.',
    });
  },
});
