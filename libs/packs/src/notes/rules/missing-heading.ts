import { defineRule } from '@agentlint/engine';
import { quote, rangeOf } from '@agentlint/syntax';
import { resolvedLinks } from '../links';
import { NOTE } from '../settings';
import { note, notesFolder, SOURCE } from './shared';

const config = { checks: { links: true } };

export default defineRule({
  id: 'notes/missing-heading',
  severity: 'warning',
  kinds: [NOTE],
  description: 'A wikilink names a heading that its note does not have.',
  source: SOURCE,
  references: { links: resolvedLinks },
  examples: {
    wrong: notesFolder({ 'index.md': note('See [[queues#Sizes]].'), 'queues.md': note('# Lanes') }, config),
    right: notesFolder({ 'index.md': note('See [[queues#Lanes]].'), 'queues.md': note('# Lanes') }, config),
  },
  check({ references, report }) {
    for (const link of references.links) {
      if (!link.lacksHeading || !link.heading) continue;
      report({
        ...rangeOf(link),
        message: `${link.target ? quote(link.target) : 'this note'} has no heading ${quote(link.heading)} for the wikilink to lead to`,
        help: link.nearest ? `Did you mean ${quote(link.nearest)}?` : 'Name one of its headings, or none.',
      });
    }
  },
});
