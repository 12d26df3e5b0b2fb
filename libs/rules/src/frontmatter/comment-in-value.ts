import { defineRule } from '@agentlint/harness';
import { COMPONENT_KINDS, componentOf } from '@agentlint/harness/markdown/components';
import { headerOf } from '@agentlint/harness/markdown/header';
import { entriesOf, quote, textOf } from '@agentlint/syntax';
import { claudeDocs } from '../citations';
import { quoting } from './edits';
import { SKILL, withHeader } from '@agentlint/harness/markdown/examples';
import { commentAfter, whenRefused } from './fields';

export default defineRule({
  id: 'frontmatter/comment-in-value',
  severity: 'warning',
  kinds: COMPONENT_KINDS,
  description:
    "An unquoted value holds ' #', so YAML drops the rest of it as a comment. An error where the tool refuses the empty value.",
  source: claudeDocs('skills'),
  fixable: true,
  examples: {
    wrong: withHeader(SKILL, 'name: ship\ndescription: Ships what issue #12 asks for'),
    right: withHeader(SKILL, 'name: ship\ndescription: "Ships what issue #12 asks for"'),
  },
  check({ file, report }) {
    for (const entry of entriesOf(headerOf(file).fields)) {
      const comment = commentAfter(file, entry);
      if (!comment || !Object.hasOwn(componentOf(file).keys, entry.key)) continue;
      const whole = { start: entry.value.type === 'null' ? comment.start : entry.value.start, end: comment.end };
      const lost = textOf(file.text, comment);
      const fix = { title: 'Quote the value', edits: [quoting(file, whole)] };
      // A number is no comment; a word may be one.
      const certain = entry.key === 'description' && /^#\d/.test(lost);
      const outcome = entry.value.type === 'null' ? whenRefused(file, entry.key) : undefined;
      const isFatal = outcome?.severity === 'error' && !componentOf(file).keys[entry.key]?.null;
      const effect = isFatal
        ? `${quote(entry.key)} is empty and ${outcome.effect}`
        : `it is no part of ${quote(entry.key)}`;
      report({
        ...comment,
        severity: isFatal ? 'error' : undefined,
        message: `YAML takes ${quote(lost)} for a comment, so ${effect}`,
        help: "Put the whole value in double quotes. If it is a comment, add a space after '#'.",
        fix: textOf(file.text, whole).includes('\n') ? undefined : certain ? fix : { ...fix, only: 'manual' },
      });
    }
  },
});
