import { defineRule } from '@agentlint/engine';
import { quote } from '@agentlint/syntax';
import { header } from '../header';
import { PLANNING_DOC } from '../schema';
import { plan, planning, SOURCE } from './shared';

export default defineRule({
  id: 'headers/duplicate-field',
  severity: 'error',
  kinds: [PLANNING_DOC],
  description: 'A header gives one field twice.',
  source: SOURCE,
  references: { header },
  examples: { wrong: planning(`- Status: Approved\n${plan()}`), right: planning(plan()) },
  check({ references, report }) {
    for (const { spec, isRepeat, nameRange } of references.header?.lines ?? []) {
      if (!spec || !isRepeat) continue;
      report({
        ...nameRange,
        message: `the header gives ${quote(spec.name)} twice, and only the first counts`,
        help: 'Keep one line.',
      });
    }
  },
});
