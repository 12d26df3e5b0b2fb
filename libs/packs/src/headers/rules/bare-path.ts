import { defineRule } from '@agentlint/engine';
import { quote, rangeOf } from '@agentlint/syntax';
import { destinationOf } from '../../local-link';
import { barePaths } from '../bare-paths';
import { PLANNING_DOC } from '../schema';
import { plan, planning, replacing, SOURCE } from './shared';

export default defineRule({
  id: 'headers/bare-path',
  severity: 'error',
  kinds: [PLANNING_DOC],
  description: "A document's body names a local Markdown file without linking to it.",
  source: SOURCE,
  fixable: true,
  references: { paths: barePaths },
  examples: {
    wrong: planning(plan({}, 'See budget.md.'), { 'budget.md': plan() }),
    right: planning(plan({}, 'See [budget.md](budget.md).'), { 'budget.md': plan() }),
  },
  check({ file, references, report }) {
    for (const path of references.paths) {
      const { value, fragment, target } = path;
      const way = target.status === 'file' ? value : target.meant;
      const message = `the path ${quote(value)} must be a link`;
      // After `!`, the link would be an image.
      const guard = file.text[path.start - 1] === '!' ? ' ' : '';
      if (way === undefined) {
        const fix = { ...replacing(path, `\`${value}${fragment}\``, 'Write it as code'), only: 'manual' as const };
        report({
          ...rangeOf(path),
          message,
          help: 'No such file exists: link to the right one, or put the name in backticks.',
          fix,
        });
      } else {
        const link = `[${value}${fragment}](${destinationOf(way)}${fragment})`;
        report({
          ...rangeOf(path),
          message,
          help: `Write ${link}.`,
          fix: replacing(path, guard + link, 'Make it a link'),
        });
      }
    }
  },
});
