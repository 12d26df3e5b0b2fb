import { convention } from '@agentlint/engine';
import { defineRule } from '@agentlint/harness';
import { textOf } from '@agentlint/syntax';

const OPENING = '---\ndescription: House style\n';

export default defineRule({
  id: 'cursor/unclosed-fence',
  severity: 'off',
  strict: 'error',
  kinds: ['cursorrules'],
  description: 'A .cursorrules file opens frontmatter and never closes it.',
  source: convention('the Rust agentlint'),
  examples: {
    wrong: { files: { '.cursorrules': `${OPENING}\nKeep changes small.\n` } },
    right: { files: { '.cursorrules': `${OPENING}---\n\nKeep changes small.\n` } },
  },
  check({ file, report }) {
    const { status, opening, content } = file.frontmatter;
    // With no key after it, the opening `---` is a horizontal rule.
    if (
      status !== 'unclosed' ||
      !/^\s*["']?[\w-]+["']?:/.test(textOf(file.text, { ...content, end: file.text.length }))
    )
      return;
    report({
      ...opening,
      message: 'the frontmatter is never closed, so its fields run into the instructions',
      help: "Add a line with only '---' after the last field.",
    });
  },
});
