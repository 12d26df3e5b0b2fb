import { defineRule } from '@agentlint/engine';
import { rangeOf } from '@agentlint/syntax';
import { NOTE, notesSettings } from '../settings';
import { staleDate } from '../staleness';
import { note, notesFolder, SOURCE } from './shared';

export default defineRule({
  id: 'notes/stale',
  severity: 'warning',
  kinds: [NOTE],
  description: 'An active note holds no recent date, and nobody has confirmed it.',
  source: SOURCE,
  references: { newest: staleDate },
  examples: {
    wrong: notesFolder({ 'load.md': note('Load is low.', { updated: '2024-06-01' }) }),
    right: notesFolder({ 'load.md': note('Load is low.', { updated: '2024-06-01', reviewed: '2026-12-18' }) }),
  },
  check({ references: { newest }, config, report, count }) {
    if (newest === 'undated') return count('Active notes without a date to judge their age by', 1);
    if (!newest) return;
    report({
      ...rangeOf(newest),
      message: `this active note's newest date, ${newest.value}, is more than ${notesSettings(config).stale_days} days old`,
      help: "Update or archive it. If it is still true, set 'reviewed:' to today's date.",
    });
  },
});
