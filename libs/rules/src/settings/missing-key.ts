import { defineRule, kindsWith } from '@agentlint/harness';
import { entryOf, quote } from '@agentlint/syntax';
import { claudeDocs } from '../citations';
import { formatOf, mismatchesOf, reportBadValue } from './view';

export default defineRule({
  id: 'settings/missing-key',
  severity: 'error',
  kinds: kindsWith('settings'),
  description: "A setting lacks a key that it needs, such as a status line's type or a Gemini command's prompt.",
  source: claudeDocs('statusline'),
  fixable: true,
  examples: {
    wrong: { files: { '.claude/settings.json': { statusLine: { command: 'git branch --show-current' } } } },
    right: {
      files: { '.claude/settings.json': { statusLine: { type: 'command', command: 'git branch --show-current' } } },
    },
  },
  check(context) {
    for (const mismatch of mismatchesOf(context.file, 'missing-key')) {
      const { map, key } = mismatch;
      // Another tool's name for it is reported as an unknown key.
      if (map.entries.some((entry) => formatOf(context.file).meant?.[entry.key] === key)) continue;
      const holder = mismatch.misspelt ? undefined : map.entries.find((entry) => entryOf(entry.value, key));
      const misplaced = holder && {
        ...entryOf(holder.value, key)?.keyRange,
        help: `Move ${quote(key)} out of ${quote(holder.key)}.`,
      };
      reportBadValue(context, mismatch, misplaced);
    }
  },
});
