import { defineRule } from '@agentlint/engine';
import { quote } from '@agentlint/syntax';
import { header } from '../header';
import { PLANNING_DOC } from '../schema';
import { headerSettings } from '../settings';
import { plan, planning, SOURCE } from './shared';

export default defineRule({
  id: 'headers/field-order',
  severity: 'error',
  kinds: [PLANNING_DOC],
  description: "A header's fields are not in the schema's order.",
  source: SOURCE,
  fixable: true,
  references: { header, settings: headerSettings },
  examples: { wrong: planning(`- Milestone: M1\n${plan({ Milestone: undefined })}`), right: planning(plan()) },
  check({ file, references: { header, settings }, report }) {
    const written = header?.fields ?? [];
    const sorted = written.toSorted((a, b) => settings.fields.indexOf(a.spec) - settings.fields.indexOf(b.spec));
    const moves = written.flatMap((from, index) => {
      const to = sorted[index];
      return to && to !== from ? [{ from, to }] : [];
    });
    const [first] = moves;
    if (!header || !first) return;
    // Moving a field past its own repeat would change which of the two counts.
    const edits = moves.map(({ from, to }) => ({
      start: from.leadStart,
      end: from.end,
      text: file.text.slice(to.leadStart, to.end),
    }));
    report({
      ...first.from.nameRange,
      message: `the header field ${quote(first.from.spec.name)} must come after ${quote(first.to.spec.name)}`,
      help: `The order is ${settings.fields.map(({ name }) => name).join(', ')}.`,
      fix: header.lines.some((line) => line.isRepeat) ? undefined : { title: 'Put the fields in order', edits },
    });
  },
});
