import { HEADER_AREAS } from '@agentlint/engine';
import { defineRule, toolNameOf } from '@agentlint/harness';
import { COMPONENT_KINDS } from '@agentlint/harness/markdown/components';
import { headerOf } from '@agentlint/harness/markdown/header';
import { AGENT, withHeader } from '@agentlint/harness/markdown/examples';
import { claudeDocs } from '../citations';

export default defineRule({
  id: 'frontmatter/cut-short',
  severity: 'error',
  kinds: COMPONENT_KINDS,
  blocks: HEADER_AREAS,
  description: "A '---' inside a value ends the frontmatter early.",
  source: claudeDocs('skills'),
  examples: {
    wrong: withHeader(AGENT, 'name: reviewer\ndescription: Reviews --- never edits\ntools: Read'),
    right: withHeader(AGENT, 'name: reviewer\ndescription: Reviews, never edits\ntools: Read'),
  },
  check({ file, report }) {
    const { state, frontmatter } = headerOf(file);
    if (state !== 'cut-short' || !frontmatter.cutShort) return;
    report({
      ...frontmatter.cutShort,
      message: `${toolNameOf(file)} ends the frontmatter at this '---', so the rest of it becomes body text`,
      help: 'Write the value without three hyphens in a row. Quotes do not protect them.',
    });
  },
});
