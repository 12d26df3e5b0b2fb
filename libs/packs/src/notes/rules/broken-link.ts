import { defineRule } from '@agentlint/engine';
import { quote, rangeOf } from '@agentlint/syntax';
import { resolvedLinks } from '../links';
import { NOTE } from '../settings';
import { note, notesFolder, SOURCE } from './shared';

const config = { checks: { links: true } };

export default defineRule({
  id: 'notes/broken-link',
  severity: 'error',
  kinds: [NOTE],
  description: 'A wikilink names no note.',
  source: SOURCE,
  references: { links: resolvedLinks },
  examples: {
    wrong: notesFolder({ 'index.md': note('See [[queue]].'), 'queues.md': note('Two lanes.') }, config),
    right: notesFolder({ 'index.md': note('See [[queues]].'), 'queues.md': note('Two lanes.') }, config),
  },
  check({ references, report }) {
    for (const link of references.links) {
      if (link.targets.length > 0) continue;
      report({
        ...rangeOf(link),
        message: `the wikilink to ${quote(link.target)} is broken: no note has that name`,
        help: link.nearest ? `Did you mean ${quote(link.nearest)}?` : 'Write that note, or remove the link.',
      });
    }
  },
});
