import { defineRule } from '@agentlint/engine';
import { layoutOf } from '../layout';
import { DOC, docsSettings } from '../settings';
import { doc, SOURCE } from './shared';

const fields = { title: 'search-spec', doctype: 'spec' };

export default defineRule({
  id: 'docs/file-name',
  severity: 'error',
  kinds: [DOC],
  description: "A research doc's file name does not start with a date or a ticket number, and then a topic.",
  source: SOURCE,
  examples: { wrong: doc(fields, 'docs/specs/search.md'), right: doc(fields, 'docs/specs/2026-11-02-search.md') },
  check({ file, config, report }) {
    const { type, implies } = layoutOf(file, docsSettings(config));
    if (type !== 'misnamed') return;
    report({
      ...file.frontmatter.opening,
      message: "a research doc's file name must start with a real date or a ticket number, and then a topic",
      help: `Rename it to YYYY-MM-DD-topic.${implies.doctype}.md.`,
    });
  },
});
