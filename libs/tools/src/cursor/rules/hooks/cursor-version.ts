import { defineRule } from '@agentlint/harness';
import { inCursor, withHooks } from '@agentlint/harness/hooks/examples';
import { entryOf, rangeOf, valueAt } from '@agentlint/syntax';
import { prependField } from '@agentlint/harness/checks/json-edits';
import { openingOf } from '@agentlint/harness/checks/mismatches';
import { cursorDocs } from '../../sources';

const HOOKS = { stop: [{ command: 'git diff --check' }] };

export default defineRule({
  id: 'hooks/cursor-version',
  severity: 'error',
  kinds: ['cursor-hooks'],
  description: "Cursor's hooks file has no 'version', or one that is not a positive whole number.",
  source: cursorDocs('hooks'),
  fixable: true,
  examples: { wrong: withHooks(HOOKS, '.cursor/hooks.json'), right: inCursor(HOOKS) },
  check({ file, report }) {
    const { data } = file;
    if (data?.type !== 'map' || !entryOf(data, 'hooks')) return;
    const version = valueAt(data, 'version');
    const help = 'Write "version": 1.';
    if (!version) {
      // The docs give it a default; only the SDK's loader is known to insist.
      const message = "the file has no 'version', without which Cursor's SDK rejects it";
      report({ ...openingOf(data), message, help, severity: 'warning', fix: prependField(file, data, 'version', 1) });
    } else if (version.type !== 'number' || !Number.isInteger(version.value) || version.value < 1) {
      const message = "'version' must be a whole number above 0, so Cursor rejects the whole file";
      report({ ...rangeOf(version), message, help });
    }
  },
});
