import { defineRule } from '@agentlint/engine';
import { rangeOf } from '@agentlint/syntax';
import { DOC } from '../settings';
import { doc, SOURCE } from './shared';

export default defineRule({
  id: 'docs/frontmatter',
  severity: 'error',
  kinds: [DOC],
  description: "A doc's frontmatter is not closed, or is not valid YAML.",
  source: SOURCE,
  examples: { wrong: doc({ meta: '{"team": "web"' }), right: doc({ meta: '{"team": "web"}' }) },
  check({ file, report }) {
    const { status, opening, problem } = file.frontmatter;
    const effect = 'so none of its fields can be read';
    if (status === 'unclosed') {
      report({
        ...opening,
        message: `the frontmatter is never closed, ${effect}`,
        help: "End it with a line of '---'.",
      });
    } else if (problem) {
      report({ ...rangeOf(problem), message: `the frontmatter is not valid YAML (${problem.message}), ${effect}` });
    }
  },
});
