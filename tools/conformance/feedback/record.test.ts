import { answerHook, withTree } from '@agentlint/api';
import { expect, it } from 'vitest';
import { BAD_EDITS, digestOfEdit, filesOf, titleOf } from './edits';
import { recorded } from './record';

it.each(BAD_EDITS.map((edit) => [titleOf(edit), edit]))('%s: the hook answers as when the model heard it', (_, edit) =>
  withTree({ files: filesOf(edit, 'after') }, async (root) => {
    const { digest, event, heard, answer } = recorded(edit) ?? {};
    expect(digest, 'run `npm run conformance -- --only feedback`').toBe(digestOfEdit(edit));
    expect(heard[1]).toMatch(/AGENTS\.md:3:\d+: warning: .*gide\.md.* \[drift\/link-missing\]$/);
    expect(JSON.stringify(answer)).toContain(JSON.stringify(heard.join('\n')));
    const outcome = await answerHook(JSON.stringify(event).replaceAll('{{ROOT}}', root), root);
    expect(outcome).toEqual({ answer, failures: [] });
  }),
);
