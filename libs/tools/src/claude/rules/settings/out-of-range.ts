import { consequenceIn, defineRule, describe, toolNameOf, versionOf } from '@agentlint/harness';
import { entriesInForce, quote, rangeOf } from '@agentlint/syntax';
import { NUMBER_RANGES } from '../../settings';
import { ON_NO_DAYS, onRefusedValue } from '../../settings-costs';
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
    for (const { key, value } of entriesInForce(file.data)) {
      const range = Object.hasOwn(NUMBER_RANGES, key) ? NUMBER_RANGES[key] : undefined;
      if (!range || value.type !== 'number' || range.holds(value.value)) continue;
      const cost = consequenceIn(
        key === 'cleanupPeriodDays' && value.value === 0 ? ON_NO_DAYS : onRefusedValue(key),
        versionOf(file),
      );
      if (!cost) continue;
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
