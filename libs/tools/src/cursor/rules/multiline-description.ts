import { defineRule } from '@agentlint/harness';
import { ruleWith } from '@agentlint/harness/markdown/examples';
import { cursorDocs } from '../sources';
import { entryOf } from '@agentlint/syntax';
import { headerOf } from '@agentlint/harness/markdown/header';
import { isAlwaysApplied } from './rule-header';

export default defineRule({
  id: 'cursor/multiline-description',
  severity: 'warning',
  kinds: ['cursor-rule'],
  description: "A rule's description runs over several lines, of which Cursor reads only the first.",
  source: cursorDocs('rules'),
  fixable: true,
  examples: {
    wrong: ruleWith('description: >\n  House style\n  for code'),
    right: ruleWith('description: House style for code'),
  },
  check({ file, report }) {
    const entry = entryOf(headerOf(file).fields, 'description');
    if (entry?.value.type !== 'string' && entry?.value.type !== 'null') return;
    const { start, end } = entry.value;
    const first = file.text.slice(start, end);
    const isBlock = /^[|>][+-]?$/.test(first);
    // An indented `key: value` line is a key to Cursor, unless it is inside a block.
    const line = isBlock ? /[ \t]*(?:\r?\n)+[ \t]+(\S[^\r\n]*)/y : /[ \t]*\r?\n[ \t]+(?![\w-]+:|#)(\S[^\r\n]*)/y;
    const parts = isBlock || first === '' ? [] : [first];
    let last = (line.lastIndex = end);
    for (let match = line.exec(file.text); match; match = line.exec(file.text)) {
      parts.push(match[1]?.trim() ?? '');
      last = line.lastIndex;
    }
    if (last === end) return;
    const text = (file.text[start - 1] === ':' ? ' ' : '') + parts.join(' ');
    report({
      ...(first === '' ? entry.keyRange : { start, end }),
      severity: isAlwaysApplied(file) ? 'info' : undefined,
      message: "Cursor reads a description only from its key's line, so the lines below are lost",
      help: 'Write the description on one line.',
      fix: { title: 'Join the lines', edits: [{ start, end: last, text }] },
    });
  },
});
