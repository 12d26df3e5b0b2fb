import { defineRule } from '@agentlint/engine';
import { QUEUE_STATE, reviewQueue, type Queue } from '../queue';
import { NOTES_CONFIG } from '../settings';
import { note, notesFolder, SOURCE, TOP } from './shared';

const files = { 'tabs.md': note('Use tabs.', { status: 'needs-review' }) };

function describe({ notes, movement, stateIgnored }: Queue): { message: string; help?: string } {
  const depth = `${notes.length} awaiting review`;
  if (stateIgnored) {
    const message = `review queue: ${depth}; ${QUEUE_STATE} is ignored, so movement is not tracked`;
    return { message, help: 'Take it out of the ignore file: it is meant to be committed.' };
  }
  if (!movement) {
    const message = `review queue: ${depth}; no earlier state to measure movement against`;
    return { message, help: `Run 'agentlint --write-state' and commit ${QUEUE_STATE}.` };
  }
  const { since, entered, drained } = movement;
  if (entered + drained === 0) {
    const help = 'A queue that stands still does not show that no note needs review.';
    return { message: `review queue unchanged since ${since} (${depth})`, help };
  }
  const message = `review queue since ${since}: +${entered} entered, -${drained} drained (${depth})`;
  return { message, help: "Run 'agentlint --write-state' to measure from today." };
}

export default defineRule({
  id: 'notes/review-queue',
  severity: 'info',
  kinds: [NOTES_CONFIG],
  description: "Gives the review queue's depth, and what entered and left it since its state was last written.",
  source: SOURCE,
  neverBaselined: true,
  references: { queue: reviewQueue },
  examples: { wrong: notesFolder(files), right: notesFolder(files, { checks: { review: false } }) },
  check({ references: { queue }, report }) {
    if (queue) report({ ...TOP, ...describe(queue) });
  },
});
