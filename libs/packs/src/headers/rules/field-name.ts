import { defineRule } from '@agentlint/engine';
import { quote } from '@agentlint/syntax';
import { header } from '../header';
import { PLANNING_DOC } from '../schema';
import { headerSettings } from '../settings';
import { misspeltFields, plan, planning, replacing, SOURCE } from './shared';

export default defineRule({
  id: 'headers/field-name',
  severity: 'error',
  kinds: [PLANNING_DOC],
  description: 'A header field is misspelt, or goes by an old name from fieldAliases (an info).',
  source: SOURCE,
  fixable: true,
  references: { header, settings: headerSettings },
  examples: { wrong: planning(plan().replace('Last updated', 'Last Updated')), right: planning(plan()) },
  check({ references: { header, settings }, report }) {
    if (!header) return;
    const misspelt = misspeltFields(header, settings);
    for (const line of header.lines) {
      const meant = line.spec?.name ?? misspelt.get(line);
      if (meant === undefined || meant === line.name || line.isRepeat) continue;
      const isAlias = settings.aliases.has(line.name);
      report({
        ...line.nameRange,
        message: `the header field ${quote(line.name)} ${isAlias ? 'is now called' : 'must be spelt'} ${quote(meant)}`,
        severity: isAlias ? 'info' : undefined,
        fix: replacing(line.nameRange, meant, `Rename to ${quote(meant)}`),
      });
    }
  },
});
