import { defineRule } from '@agentlint/harness';
import { PROSE_KINDS } from '@agentlint/harness/audience';
import { quote, textOf, type Range, type TextEdit } from '@agentlint/syntax';
import { stalePaths } from '../paths';
import { REPOSITORY } from './suggestion';

const SOURCE = { 'src/Cart.tsx': 'export {};\n' };

export default defineRule({
  id: 'drift/path-case',
  severity: 'warning',
  kinds: PROSE_KINDS,
  description: 'A link or path differs from the real one in letter case.',
  source: REPOSITORY,
  fixable: true,
  references: { stalePaths },
  examples: {
    wrong: { files: { 'AGENTS.md': '# Shop\n\nThe cart is `src/cart.tsx`.\n', ...SOURCE } },
    right: { files: { 'AGENTS.md': '# Shop\n\nThe cart is `src/Cart.tsx`.\n', ...SOURCE } },
  },
  check({ file, references, report }) {
    for (const { fault, range, name, nearest } of references.stalePaths) {
      if (fault !== 'case' || nearest === undefined) continue;
      const edit = respell(file.text, range, name, nearest);
      report({
        ...range,
        message: `${quote(name)} has the wrong letter case, so it is not found on a case-sensitive disk`,
        help: `Write ${quote(nearest)}.`,
        fix: edit && { title: `Change to ${quote(nearest)}`, edits: [edit] },
      });
    }
  },
});

/** Leaves a link's fragment alone, and keeps its spaces encoded. */
function respell(text: string, range: Range, wrong: string, right: string): TextEdit | undefined {
  for (const spell of [String, encodeURI]) {
    const at = textOf(text, range).indexOf(spell(wrong));
    if (at >= 0) return { start: range.start + at, end: range.start + at + spell(wrong).length, text: spell(right) };
  }
  return undefined;
}
