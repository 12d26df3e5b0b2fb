import { defineRule } from '@agentlint/harness';
import { RULE, ruleWith } from '@agentlint/harness/markdown/examples';
import { headerOf, isReadme } from '@agentlint/harness/markdown/header';
import { cursorDocs } from '../sources';
import { firstLineOf } from '@agentlint/harness/checks/first-line';

export default defineRule({
  id: 'cursor/missing-frontmatter',
  severity: 'error',
  kinds: ['cursor-rule'],
  description: 'An .mdc rule has no frontmatter.',
  source: cursorDocs('rules'),
  examples: { wrong: { files: { [RULE]: 'Keep changes small.\n' } }, right: ruleWith('alwaysApply: true') },
  check({ file, report }) {
    if (headerOf(file).state !== 'absent' || !file.name.endsWith('.mdc') || isReadme(file)) return;
    report({
      ...firstLineOf(file),
      message: 'the rule has no frontmatter, so Cursor never applies it',
      help: "Start the file with 'alwaysApply: true', 'globs' or a 'description' between '---' lines.",
    });
  },
});
