import { HEADER_AREAS } from '@agentlint/engine';
import { defineRule } from '@agentlint/harness';
import { COMPONENT_KINDS } from '@agentlint/harness/markdown/components';
import { headerOf } from '@agentlint/harness/markdown/header';
import { claudeDocs } from '../citations';
import { unlessGranting } from './edits';
import { AGENT, AGENT_HEADER, withHeader } from '@agentlint/harness/markdown/examples';
import { whenUnread } from './fields';

export default defineRule({
  id: 'frontmatter/displaced',
  severity: 'error',
  kinds: COMPONENT_KINDS,
  blocks: HEADER_AREAS,
  description: 'A blank line or a comment comes before the frontmatter, which turns it into body text.',
  source: claudeDocs('skills'),
  fixable: true,
  examples: {
    wrong: { files: { [AGENT]: `\n---\n${AGENT_HEADER}\n---\n\nKeep changes small.\n` } },
    right: withHeader(AGENT, AGENT_HEADER),
  },
  check({ file, report }) {
    const { displaced } = headerOf(file).frontmatter;
    if (!displaced) return;
    const { severity, effect } = whenUnread(file);
    const onlyBlank = file.text.slice(0, displaced.start).trim() === '';
    const removal = { title: 'Remove the blank space', edits: [{ start: 0, end: displaced.start, text: '' }] };
    report({
      ...displaced,
      severity,
      message: `${onlyBlank ? 'blank space' : 'a comment'} comes before the frontmatter, so ${effect}`,
      help: onlyBlank ? "Make '---' the very start of the file." : 'Move the comment below the frontmatter.',
      fix: onlyBlank ? unlessGranting(removal, file.text) : undefined,
    });
  },
});
