import { defineRule, type Fix } from '@agentlint/engine';
import { quote } from '@agentlint/syntax';
import { header } from '../header';
import { PLANNING_DOC } from '../schema';
import { headerSettings } from '../settings';
import { misspeltFields, plan, planning, SOURCE, wholeLines } from './shared';

export default defineRule({
  id: 'headers/unknown-field',
  severity: 'warning',
  kinds: [PLANNING_DOC],
  description: 'A header has a field that is not in the schema.',
  source: SOURCE,
  fixable: true,
  references: { header, settings: headerSettings },
  examples: { wrong: planning(plan({ Budget: '40 days' })), right: planning(plan()) },
  check({ file, references: { header, settings }, report }) {
    if (!header) return;
    const misspelt = misspeltFields(header, settings);
    const unknown = header.lines.filter((line) => !line.spec && !misspelt.has(line));
    const fix: Fix = {
      title: 'Remove header fields not in schema',
      edits: unknown.map((line) => ({ ...wholeLines(file, line), text: '' })),
      ...(!settings.stripUnknownHeaderFields && { only: 'aggressive' }),
    };
    for (const { name, nameRange } of unknown) {
      report({
        ...nameRange,
        message: `the header field ${quote(name)} is not in the schema`,
        help: 'Add it to header.fields or fieldAliases, or remove it with --fix-aggressive.',
        fix,
      });
    }
  },
});
