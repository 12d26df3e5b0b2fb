import { defineRule, relativePath } from '@agentlint/engine';
import { quote, rangeOf } from '@agentlint/syntax';
import { resolvedLinks } from '../links';
import { NOTE } from '../settings';
import { note, notesFolder, SOURCE } from './shared';

const MOST_NAMED = 3;
const config = { checks: { links: true } };
const twins = { 'billing/limits.md': note('40 a second.'), 'search/limits.md': note('90 a second.') };

export default defineRule({
  id: 'notes/ambiguous-link',
  severity: 'warning',
  kinds: [NOTE],
  description: 'A wikilink fits more than one note.',
  source: SOURCE,
  references: { links: resolvedLinks },
  examples: {
    wrong: notesFolder({ 'index.md': note('See [[limits]].'), ...twins }, config),
    right: notesFolder({ 'index.md': note('See [[billing/limits]].'), ...twins }, config),
  },
  check({ file, references, report }) {
    for (const link of references.links) {
      const { length } = link.targets;
      if (length < 2) continue;
      const named = link.targets.slice(0, MOST_NAMED).map((path) => relativePath(file.root, path));
      const more = length > MOST_NAMED ? ` and ${length - MOST_NAMED} more` : '';
      report({
        ...rangeOf(link),
        message: `the wikilink to ${quote(link.target)} is ambiguous: it fits ${named.join(', ')}${more}`,
        help: 'Name the note with its folder.',
      });
    }
  },
});
