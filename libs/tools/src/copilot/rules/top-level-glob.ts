import type { Reference } from '@agentlint/engine';
import { defineRule } from '@agentlint/harness';
import { COPILOT_RULE } from '../components';
import { headerOf } from '@agentlint/harness/markdown/header';
import { quote, rangeOf, splitGlobs, stringsOf, valueAt, type StringNode } from '@agentlint/syntax';
import { withHeader } from '@agentlint/harness/markdown/examples';

const example = (glob: string) =>
  withHeader('.github/instructions/python.instructions.md', `applyTo: "${glob}"`, { 'src/app.py': '' });

/** Patterns such as `*.py` for which there are files further down that no other pattern is meant to reach. */
const shallowGlobs: Reference<{ node: StringNode; glob: string }[]> = ({ file, workspace }) => {
  const all = stringsOf(valueAt(headerOf(file).fields, 'applyTo')).flatMap((node) =>
    splitGlobs(node.value).map((glob) => ({ node, glob })),
  );
  const deeper = new Set(all.map(({ glob }) => (glob.includes('/') ? glob.slice(glob.lastIndexOf('/') + 1) : '')));
  return all.filter(
    ({ glob }) =>
      /^\*\.[^/]+$/.test(glob) && !deeper.has(glob) && workspace.firstMatch(file.root, [`*/**/${glob}`]) !== undefined,
  );
};

export default defineRule({
  id: 'scoped/top-level-glob',
  severity: 'warning',
  kinds: ['copilot-rule'],
  description:
    "An 'applyTo' pattern such as '*.py' matches only top-level files by GitHub's docs, although there are such files in subfolders. The CLI matches them all.",
  source: COPILOT_RULE.source,
  references: { shallowGlobs },
  examples: { wrong: example('*.py'), right: example('**/*.py') },
  check({ references, report }) {
    for (const { node, glob } of references.shallowGlobs) {
      report({
        ...rangeOf(node),
        message: `${quote(glob)} matches only top-level files by GitHub's docs, so Copilot on GitHub may not attach the instructions to those in subfolders`,
        help: `Use ${quote(`**/${glob}`)}.`,
      });
    }
  },
});
