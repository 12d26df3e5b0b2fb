import { defineRule } from '@agentlint/harness';
import { inCursor } from '@agentlint/harness/hooks/examples';
import { entryOf } from '@agentlint/syntax';
import { cursorDocs } from '../../sources';

const command = 'git diff --check';

export default defineRule({
  id: 'hooks/cursor-loop-limit',
  severity: 'warning',
  kinds: ['cursor-hooks'],
  description: "Cursor's hooks file sets the former top-level 'stop_hook_loop_limit'.",
  source: cursorDocs('hooks'),
  examples: {
    wrong: { files: { '.cursor/hooks.json': { version: 1, stop_hook_loop_limit: 3, hooks: { stop: [{ command }] } } } },
    right: inCursor({ stop: [{ command, loop_limit: 3 }] }),
  },
  check({ file, report }) {
    const entry = entryOf(file.data, 'stop_hook_loop_limit');
    const message = "Cursor ignores 'stop_hook_loop_limit'";
    if (entry) report({ ...entry.keyRange, message, help: "Set 'loop_limit' on each stop handler." });
  },
});
