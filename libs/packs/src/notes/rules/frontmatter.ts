import { defineRule } from '@agentlint/engine';
import { mergeConflictIn, rangeOf } from '@agentlint/syntax';
import { NOTE } from '../settings';
import { note, notesFolder, SOURCE } from './shared';

export default defineRule({
  id: 'notes/frontmatter',
  severity: 'error',
  kinds: [NOTE],
  description: "A note's frontmatter cannot be read, which hides the note from every check of its fields.",
  source: SOURCE,
  examples: {
    wrong: notesFolder({ 'queues.md': '---\nstatus: active\n\nThe queue has two lanes.\n' }),
    right: notesFolder({ 'queues.md': note('The queue has two lanes.') }),
  },
  check({ file, report }) {
    const { status, opening, content, problem } = file.frontmatter;
    const effect = "so the note's status and author are unknown";
    if (status === 'unclosed') {
      report({
        ...opening,
        message: `the frontmatter is never closed, ${effect}`,
        help: "End it with a line of '---'.",
      });
    } else if (problem && !mergeConflictIn(file.text.slice(0, content.end))) {
      report({ ...rangeOf(problem), message: `the frontmatter is not valid YAML (${problem.message}), ${effect}` });
    }
  },
});
