import { defineRule, describe, toolNameOf } from '@agentlint/harness';
import { entriesInForce, quote, rangeOf } from '@agentlint/syntax';
import { NUMBER_RANGES } from '../../settings';
import { costOfNumber } from '../../settings-losses';
import { claudeDocs } from '../../sources';

export default defineRule({
  id: 'settings/out-of-range',
  severity: 'error',
  kinds: ['claude-settings'],
  description: 'A number in the settings is outside the range that Claude Code accepts.',
  source: claudeDocs('settings'),
  examples: {
    wrong: { files: { '.claude/settings.json': { cleanupPeriodDays: 0 } } },
    right: { files: { '.claude/settings.json': { cleanupPeriodDays: 1 } } },
  },
  check({ file, report }) {
    for (const entry of entriesInForce(file.data)) {
      const { key, value } = entry;
      const [cost, range] = [costOfNumber(file, entry), NUMBER_RANGES[key]];
      if (!cost || !range || value.type !== 'number') continue;
      const { severity, effect } = describe(cost, toolNameOf(file), 'setting');
      report({
        ...rangeOf(value),
        message: `${quote(key)} is ${value.value} but must be ${range.text}, so ${effect}`,
        help: 'Change the number, or remove the key to get the default.',
        severity,
      });
    }
  },
});
