import { defineRule } from '@agentlint/engine';
import { isOrphan } from '../links';
import { NOTE } from '../settings';
import { note, notesFolder, SOURCE, TOP } from './shared';

const config = { checks: { orphans: true } };

export default defineRule({
  id: 'notes/orphan',
  severity: 'warning',
  kinds: [NOTE],
  description: 'No other note links to this one.',
  source: SOURCE,
  references: { isOrphan },
  examples: {
    wrong: notesFolder({ 'index.md': note('# Index'), 'queues.md': note('Two lanes.') }, config),
    right: notesFolder({ 'index.md': note('See [[queues]].'), 'queues.md': note('Two lanes.') }, config),
  },
  check({ references, report }) {
    if (!references.isOrphan) return;
    report({
      ...TOP,
      message: 'this note is an orphan: no other note links to it, so only a search finds it',
      help: 'Link to it from a related note, or list it under entry_points.',
    });
  },
});
