import { defineRule, kindsWhere } from '@agentlint/harness';
import { hiddenRunsIn, type HiddenRun } from './hidden-runs';

const EFFECTS: Readonly<Record<HiddenRun['type'], string>> = {
  tag: 'can carry text that the model reads and a reviewer does not see',
  bidirectional: 'can make the text show in another order than the tool reads it',
  invisible: 'can make the tool read something else than a reviewer sees',
};
const NOUNS: Readonly<Record<HiddenRun['type'], string>> = {
  tag: 'invisible tag character',
  bidirectional: 'bidirectional control character',
  invisible: 'invisible character',
};

export default defineRule({
  id: 'security/hidden-characters',
  severity: 'warning',
  kinds: kindsWhere(() => true),
  description: 'A harness file holds tag, bidirectional or zero-width characters, which a reviewer cannot see.',
  source: { title: 'Unicode source code handling (UTS 55)', url: 'https://www.unicode.org/reports/tr55/' },
  fixable: true,
  examples: {
    wrong: { files: { 'AGENTS.md': '# Shop\n\nKeep changes small.\u{E0068}\u{E0069}\n' } },
    right: { files: { 'AGENTS.md': '# Shop\n\nKeep changes small. \u{1F469}\u200D\u{1F4BB}\n' } },
  },
  // One byte a character leaves no room for any of them.
  when: (file) => file.bytes !== file.text.length,
  check({ file, report }) {
    for (const { start, end, type, text } of hiddenRunsIn(file.text)) {
      // A script that cleans up text has reason to hold one.
      if (file.syntax === 'script' && type === 'invisible') continue;
      const count = [...text].length;
      const first = `U+${(text.codePointAt(0) ?? 0).toString(16).toUpperCase().padStart(4, '0')}`;
      const subject = count === 1 ? `the ${NOUNS[type]} ${first}` : `${count} ${NOUNS[type]}s, starting with ${first},`;
      // In a setting, what is left may be a permission that did not match before.
      const isProse = file.syntax === 'markdown' && start >= file.frontmatter.bodyStart;
      report({
        start,
        end,
        message: `${subject} ${EFFECTS[type]}`,
        help: 'Delete the hidden text, and find out where it came from.',
        fix: {
          title: 'Delete the hidden characters',
          edits: [{ start, end, text: '' }],
          only: isProse ? 'aggressive' : 'manual',
        },
      });
    }
  },
});
