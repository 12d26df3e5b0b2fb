import { convention } from '@agentlint/engine';
import { defineRule } from '@agentlint/harness';
import { ruleWith } from '@agentlint/harness/markdown/examples';
import { headerOf, isBlank } from '@agentlint/harness/markdown/header';
import { entriesInForce } from '@agentlint/syntax';

export default defineRule({
  id: 'cursor/empty-description',
  severity: 'off',
  strict: 'error',
  kinds: ['cursor-rule'],
  description: "A rule has a 'description' key with no text. Cursor takes that, and its own editor writes it.",
  source: convention('the Rust agentlint'),
  examples: {
    wrong: ruleWith('description:\nalwaysApply: true'),
    right: ruleWith('description: House style\nalwaysApply: true'),
  },
  check({ file, report }) {
    const { fields } = headerOf(file);
    const entry = entriesInForce(fields).find(({ key }) => key === 'description');
    // Text on the next line is another rule's finding.
    if (!entry || !isBlank(fields, 'description') || /^:[ \t]*\r?\n[ \t]+\S/.test(file.text.slice(entry.keyRange.end)))
      return;
    report({
      ...entry.keyRange,
      message: "'description' is empty, so Cursor has no text by which to choose the rule",
      help: 'Say when the rule applies, or remove the key.',
    });
  },
});
