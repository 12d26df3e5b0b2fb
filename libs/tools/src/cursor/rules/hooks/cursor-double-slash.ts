import { defineRule } from '@agentlint/harness';
import { stringsIn, textOf } from '@agentlint/syntax';
import { cursorDocs } from '../../sources';

const hooksCalling = (url: string): string => `{ "version": 1, "hooks": { "stop": [{ "command": "curl ${url}" }] } }\n`;

export default defineRule({
  id: 'hooks/cursor-double-slash',
  severity: 'warning',
  kinds: ['cursor-hooks'],
  description: "A string in Cursor's hooks file holds '//', which Cursor's SDK strips as a comment.",
  source: cursorDocs('hooks'),
  fixable: true,
  examples: {
    wrong: { files: { '.cursor/hooks.json': hooksCalling('https://example.com/done') } },
    right: { files: { '.cursor/hooks.json': hooksCalling('https:/\\/example.com/done') } },
  },
  check({ file, report }) {
    if (!file.data || !file.text.includes('//')) return;
    for (const node of stringsIn(file.data)) {
      for (const { 0: slashes, index } of textOf(file.text, node).matchAll(/\/{2,}/g)) {
        const range = { start: node.start + index, end: node.start + index + slashes.length };
        report({
          ...range,
          message:
            "Cursor's SDK takes '//' for a comment even inside a string, which breaks the JSON of the whole file",
          help: "Write '/\\/', which is the same text in JSON.",
          fix: { title: 'Escape the slash', edits: [{ ...range, text: `/${'\\/'.repeat(slashes.length - 1)}` }] },
        });
      }
    }
  },
});
