import { defineRule } from '@agentlint/engine';
import { census } from '../census';
import { AUTHOR_FIELD, NOTES_CONFIG, notesSettings } from '../settings';
import { note, notesFolder, SOURCE, TOP } from './shared';

const files = { 'queues.md': note('The queue has two lanes.') };

export default defineRule({
  id: 'notes/provenance-count',
  severity: 'info',
  kinds: [NOTES_CONFIG],
  description: 'Says how many notes name their author, also when all do: a clean run over no notes proves nothing.',
  source: SOURCE,
  neverBaselined: true,
  references: { census },
  examples: { wrong: notesFolder(files), right: notesFolder(files, { checks: { provenance: false } }) },
  check({ references, config, report }) {
    if (!notesSettings(config).checks.provenance) return;
    const { labelled, notes, byAgents } = references.census;
    report({ ...TOP, message: `${labelled}/${notes} notes carry ${AUTHOR_FIELD} (${byAgents} agent-written)` });
  },
});
