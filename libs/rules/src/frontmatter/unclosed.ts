import { HEADER_AREAS } from '@agentlint/engine';
import { defineRule } from '@agentlint/harness';
import { COMPONENT_KINDS } from '@agentlint/harness/markdown/components';
import { headerOf } from '@agentlint/harness/markdown/header';
import { AGENT, AGENT_HEADER, withHeader } from '@agentlint/harness/markdown/examples';
import { claudeDocs } from '../citations';
import { whenUnread } from './fields';

export default defineRule({
  id: 'frontmatter/unclosed',
  severity: 'error',
  kinds: COMPONENT_KINDS,
  blocks: HEADER_AREAS,
  description: 'Frontmatter has no closing fence.',
  source: claudeDocs('skills'),
  examples: {
    wrong: { files: { [AGENT]: `---\n${AGENT_HEADER}\n\nKeep changes small.\n` } },
    right: withHeader(AGENT, AGENT_HEADER),
  },
  check({ file, report }) {
    const { state, frontmatter } = headerOf(file);
    if (state !== 'unclosed') return;
    const swallowed = frontmatter.status === 'parsed';
    report({
      ...frontmatter.opening,
      message: swallowed
        ? "the frontmatter is not closed, so the text up to a later '---' is taken for part of it and lost"
        : `the frontmatter is never closed, so ${whenUnread(file).effect}`,
      help: "Add a line with only '---' after the last field.",
    });
  },
});
