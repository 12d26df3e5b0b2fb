import { defineRule } from '@agentlint/engine';
import { NOTE, notesSettings } from '../settings';
import { note, notesFolder, SOURCE } from './shared';

// A line of `=` alone is left out: it also underlines a heading.
const MARKER = /^(?:<{7}(?= |$)|>{7}(?= \S))/gm;

export default defineRule({
  id: 'notes/conflict-markers',
  severity: 'error',
  kinds: [NOTE],
  description: 'A note still holds the markers of a merge conflict.',
  source: SOURCE,
  examples: {
    wrong: notesFolder({ 'queues.md': note('<<<<<<< HEAD\nTwo lanes.\n=======\nThree lanes.\n>>>>>>> wider') }),
    right: notesFolder({ 'queues.md': note('Three lanes.') }),
  },
  check({ file, config, report }) {
    const markers = notesSettings(config).checks.conflicts ? [...file.text.matchAll(MARKER)] : [];
    if (markers.length === 0) return;
    const fences = file.markdown.blocks.filter((block) => block.type === 'fence');
    const fencedLines = new Set(fences.flatMap(({ lines }) => lines.map((line) => line.start)));
    let open = false;
    for (const { 0: marker, index: start } of markers) {
      const closesConflict: boolean = open && marker.startsWith('>');
      open = marker.startsWith('<');
      if (closesConflict) continue;
      const range = { start, end: start + marker.length };
      if (fencedLines.has(start)) {
        report({
          ...range,
          severity: 'info',
          message: 'this code block holds merge conflict markers, perhaps as an example',
        });
      } else {
        const message = 'an unresolved merge conflict: an agent will read both sides as one note';
        report({ ...range, message, help: 'Keep the side that is true, and delete the markers.' });
      }
    }
  },
});
