import { defineRule } from '@agentlint/harness';
import { ruleWith } from '@agentlint/harness/markdown/examples';
import { describeNode } from '@agentlint/harness/shape';
import { cursorDocs } from '../sources';
import { itemsOf, quote, rangeOf, textOf } from '@agentlint/syntax';
import { fieldOf } from './rule-header';

export default defineRule({
  id: 'cursor/wrong-type',
  severity: 'warning',
  strict: 'error',
  kinds: ['cursor-rule'],
  description: "A rule's 'description', 'globs' or 'alwaysApply' has the wrong type, as Cursor reads it.",
  source: cursorDocs('rules'),
  fixable: true,
  examples: { wrong: ruleWith('alwaysApply: "true"'), right: ruleWith('alwaysApply: true') },
  check({ file, report }) {
    const description = fieldOf(file, 'description');
    if (description && description.type !== 'string' && description.type !== 'null') {
      report({
        ...rangeOf(description),
        message: `'description' is ${describeNode(description)}, so Cursor has no text by which to choose the rule`,
        help: 'Write one line of text.',
      });
    }
    const globs = fieldOf(file, 'globs');
    const wrong = (globs?.type === 'list' ? itemsOf(globs) : [globs]).find(
      (node) => node && node.type !== 'string' && node.type !== 'null',
    );
    if (wrong) {
      report({
        ...rangeOf(wrong),
        message: `'globs' holds ${describeNode(wrong)}, so Cursor has no pattern to match`,
        help: "Write patterns separated by commas, such as 'src/**/*.ts, docs/**'.",
      });
    }
    const flag = fieldOf(file, 'alwaysApply');
    if (!flag || flag.type === 'boolean' || flag.type === 'null' || (flag.type === 'string' && flag.value === ''))
      return;
    const word = 'value' in flag ? String(flag.value) : '';
    const meant = /^(?:true|yes|on|1)$/i.test(word) ? 'true' : /^(?:false|no|off|0)$/i.test(word) ? 'false' : undefined;
    report({
      ...rangeOf(flag),
      message: `Cursor reads ${quote(textOf(file.text, flag))} as ${describeNode(flag)}, not as true or false, so the rule is not always applied`,
      help: 'Write true or false, in lower case and without quotes.',
      fix: meant && { title: `Change to ${meant}`, edits: [{ ...rangeOf(flag), text: meant }] },
    });
  },
});
