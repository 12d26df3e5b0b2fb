import { defineRule } from '@agentlint/harness';
import { ruleWith } from '@agentlint/harness/markdown/examples';
import { cursorDocs } from '../sources';
import { rangeOf, splitGlobs, stringsOf } from '@agentlint/syntax';
import { fieldOf, isAlwaysApplied } from './rule-header';

export default defineRule({
  id: 'cursor/globs-unused',
  severity: 'info',
  kinds: ['cursor-rule'],
  description: "A rule has both 'alwaysApply: true' and globs that name only some files.",
  source: cursorDocs('rules'),
  examples: {
    wrong: ruleWith('globs: src/**/*.ts\nalwaysApply: true'),
    right: ruleWith('globs: src/**/*.ts\nalwaysApply: false'),
  },
  check({ file, report }) {
    const globs = fieldOf(file, 'globs');
    if (!globs || !isAlwaysApplied(file)) return;
    const patterns = stringsOf(globs).flatMap(({ value }) => splitGlobs(value.replace(/["'[\]]/g, '')));
    // With a pattern for every file, both keys say the same.
    if (patterns.length === 0 || patterns.some((pattern) => /^[*/.]+$/.test(pattern))) return;
    report({
      ...rangeOf(globs),
      message: "with 'alwaysApply: true' Cursor ignores the globs and applies the rule in every chat",
      help: "Set 'alwaysApply: false' to scope the rule, or remove the globs.",
    });
  },
});
