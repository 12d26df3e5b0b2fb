import { defineRule } from '@agentlint/engine';
import { rangeOf, textOf } from '@agentlint/syntax';
import { header } from '../header';
import { PLANNING_DOC } from '../schema';
import { plan, planning, SOURCE } from './shared';

export default defineRule({
  id: 'headers/list-form',
  severity: 'error',
  kinds: [PLANNING_DOC],
  description: "A header's fields are not plain items of an unordered list.",
  source: SOURCE,
  fixable: true,
  references: { header },
  examples: { wrong: planning(plan().replace(/^- /gm, '')), right: planning(plan()) },
  check({ file, references, report }) {
    const lines = references.header?.lines ?? [];
    const wrong = lines.filter((line) => !line.isListItem || line.lineBreak);
    const [first] = wrong;
    if (!first) return;
    const model = lines.find((line) => line.isListItem);
    const bullet = model ? textOf(file.text, model.prefix) : '- ';
    const edits = wrong.flatMap(({ isListItem, prefix, lineBreak }) => [
      ...(isListItem ? [] : [{ ...prefix, text: bullet }]),
      ...(lineBreak ? [{ ...lineBreak, text: '' }] : []),
    ]);
    report({
      ...rangeOf(first),
      message: first.isListItem
        ? 'a header field must not end in a line break mark: as a list item it has its own line'
        : 'header fields must be items of an unordered list, or GitHub runs them into one line',
      help: "Write each as '- Name: value'.",
      fix: { title: 'Write the fields as list items', edits },
    });
  },
});
