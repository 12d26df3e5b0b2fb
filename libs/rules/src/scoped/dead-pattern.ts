import { defineRule, kindsWhere, toolNameOf } from '@agentlint/harness';
import { scopePatterns } from '@agentlint/harness/markdown/scope';
import { quote, rangeOf, textOf } from '@agentlint/syntax';
import { claudeDocs } from '../citations';
import { scopedTo } from './examples';

export default defineRule({
  id: 'scoped/dead-pattern',
  severity: 'warning',
  kinds: kindsWhere(({ scoping }) => scoping?.flaws !== undefined),
  description:
    "A file pattern is written in a way that its tool never matches: './src/**' for Claude Code, or several in one string for Kiro.",
  source: claudeDocs('memory'),
  fixable: true,
  examples: { wrong: scopedTo('./src/**'), right: scopedTo('src/**') },
  check({ file, report }) {
    for (const { pattern, node, flaw } of scopePatterns(file)) {
      if (!flaw) continue;
      const at = textOf(file.text, node).indexOf(pattern);
      const range = at < 0 ? rangeOf(node) : { start: node.start + at, end: node.start + at + pattern.length };
      const text = at < 0 ? undefined : flaw.repair?.(pattern);
      // YAML takes a bare value that starts with a wildcard for something else.
      const isSafe = text !== undefined && (at > 0 || /^[\w.]/.test(text));
      report({
        ...range,
        message: `${quote(pattern)} ${flaw.why}, so ${toolNameOf(file)} matches no file with it`,
        help: flaw.help,
        fix: isSafe ? { title: `Change to ${quote(text)}`, edits: [{ ...range, text }] } : undefined,
      });
    }
  },
});
