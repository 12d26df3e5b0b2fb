import type { Problem, SourceFile } from '@agentlint/engine';
import { ruleWith } from '@agentlint/harness/markdown/examples';
import { defineRule } from '@agentlint/harness';
import { headerOf, isBlank } from '@agentlint/harness/markdown/header';
import { cursorDocs } from '../sources';
import { rangeOf, splitGlobs, type StringNode } from '@agentlint/syntax';
import { fieldOf, isAlwaysApplied, unindentedItems } from './rule-header';

export default defineRule({
  id: 'cursor/globs-syntax',
  severity: 'warning',
  kinds: ['cursor-rule'],
  description: "A rule's globs are in a YAML form that Cursor does not read as a list.",
  source: cursorDocs('rules'),
  fixable: true,
  examples: { wrong: ruleWith('globs:\n- src/**/*.ts'), right: ruleWith('globs:\n  - src/**/*.ts') },
  check({ file, report }) {
    if (isAlwaysApplied(file)) return;
    const items = unindentedItems(file);
    const [first] = items;
    if (first !== undefined) {
      report({
        start: first,
        end: first + 1,
        message: "Cursor reads only indented items under 'globs', so the list is empty",
        help: 'Indent each item.',
        fix: { title: 'Indent the items', edits: items.map((start) => ({ start, end: start, text: '  ' })) },
      });
    }
    const globs = fieldOf(file, 'globs');
    const problem = globs?.type === 'string' ? (inBrackets(file, globs) ?? quotedOneByOne(globs)) : undefined;
    if (problem) report(problem);
  },
});

function inBrackets(file: SourceFile, globs: StringNode): Problem | undefined {
  const range = rangeOf(globs);
  if (/^\[\s*\]$/.test(globs.value)) {
    if (isBlank(headerOf(file).fields, 'description')) return undefined;
    return {
      ...range,
      message: "Cursor takes '[]' for a pattern, so it no longer chooses the rule by its description",
      help: "Leave 'globs' empty.",
      fix: { title: "Remove '[]'", edits: [{ ...range, text: '' }] },
    };
  }
  // A pattern may itself start with a class, as in `[Mm]akefile`.
  if (!globs.value.endsWith(']') || !/^\[(?:\s*["'*]|[^\]]*[/,*])/.test(globs.value)) return undefined;
  const patterns = splitGlobs(globs.value.slice(1, -1)).map((glob) => glob.replace(/^(["'])(.*)\1$/, '$2'));
  return {
    ...range,
    // The form is common, and whether it still matches in the editor is unconfirmed.
    severity: 'info',
    message:
      'Cursor does not read a bracketed list: the brackets and quotes stay in the patterns, which may then match nothing',
    help: 'Write the patterns bare, separated by commas.',
    fix: { title: 'Remove the brackets and quotes', edits: [{ ...range, text: patterns.join(', ') }], only: 'manual' },
  };
}

function quotedOneByOne(globs: StringNode): Problem | undefined {
  if (globs.value.startsWith('[') || !/["'] ?, ?["']/.test(globs.value)) return undefined;
  const range = rangeOf(globs);
  return {
    ...range,
    message:
      'Cursor removes only the outer pair of quotes, so the others stay in the patterns, which then match nothing',
    help: 'Write the patterns bare, separated by commas.',
    fix: { title: 'Remove the quotes', edits: [{ ...range, text: globs.value.replace(/["']/g, '') }] },
  };
}
