import { defineRule } from '@agentlint/engine';
import { lineEndOf, quote, textOf } from '@agentlint/syntax';
import { header } from '../header';
import { todayForFixes } from '../repairs';
import { PLANNING_DOC } from '../schema';
import { headerSettings } from '../settings';
import { misspeltFields, placeholderLine, plan, planning, replacing, SOURCE } from './shared';

export default defineRule({
  id: 'headers/field-missing',
  severity: 'error',
  kinds: [PLANNING_DOC],
  description: 'A header lacks a required field, or leaves it empty.',
  source: SOURCE,
  fixable: true,
  references: { header, settings: headerSettings, today: todayForFixes },
  examples: { wrong: planning(plan({ Owner: undefined })), right: planning(plan()) },
  check({ file, references: { header, settings, today }, report }) {
    const [first] = header?.fields ?? [];
    if (!header || !first) return;
    for (const { spec, text, value, nameRange } of header.fields) {
      if (!spec.required || text !== '') continue;
      const fix = replacing(value, ` ${spec.placeholder ?? today}`, 'Fill in a placeholder');
      report({ ...nameRange, message: `the header field ${quote(spec.name)} is empty`, fix });
    }

    const misspelt = [...misspeltFields(header, settings).values()];
    const lineEnd = lineEndOf(file.text);
    // Another bullet would start a second list.
    const prefix = first.isListItem ? textOf(file.text, first.prefix) : undefined;
    const missing: string[] = [];
    const insertions = new Map<number, string>();
    let after: number | undefined;
    for (const spec of settings.fields) {
      const present = header.fields.find((field) => field.spec === spec);
      after = present?.end ?? after;
      if (present || !spec.required || misspelt.includes(spec.name)) continue;
      const line = placeholderLine(spec, today, prefix);
      const at = after ?? header.start;
      insertions.set(at, (insertions.get(at) ?? '') + (after === undefined ? line + lineEnd : lineEnd + line));
      missing.push(quote(spec.name));
    }
    if (missing.length === 0) return;
    report({
      ...first.nameRange,
      message: `the header lacks the ${missing.length === 1 ? 'field' : 'fields'} ${missing.join(', ')}`,
      fix: {
        title: 'Add the missing fields',
        edits: [...insertions].map(([at, text]) => ({ start: at, end: at, text })),
      },
    });
  },
});
