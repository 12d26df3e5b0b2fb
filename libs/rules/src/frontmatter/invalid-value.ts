import { certainName } from '@agentlint/engine';
import { defineRule } from '@agentlint/harness';
import { COMPONENT_KINDS, componentOf } from '@agentlint/harness/markdown/components';
import { headerOf } from '@agentlint/harness/markdown/header';
import type { Mismatch } from '@agentlint/harness/shape';
import { quote, rangeOf, stringAt, type Node } from '@agentlint/syntax';
import { problemOf } from '@agentlint/harness/checks/mismatches';
import { agentWith } from '@agentlint/harness/markdown/examples';
import { claudeDocs } from '../citations';
import { judgedEntries, mismatchesOf, whenRefused } from './fields';

export default defineRule({
  id: 'frontmatter/invalid-value',
  severity: 'warning',
  kinds: COMPONENT_KINDS,
  description:
    'A frontmatter value is none of those that its key takes. An error where the tool then refuses the file.',
  source: claudeDocs('sub-agents'),
  fixable: true,
  examples: { wrong: agentWith('memory: projekt'), right: agentWith('memory: project') },
  check({ file, config, report }) {
    const mismatches = file.derive(mismatchesOf);
    const model = misspeltModel(headerOf(file).fields, componentOf(file).modelAliases);
    for (const mismatch of [...mismatches, ...model]) {
      if (mismatch.type !== 'unknown-value') continue;
      const { severity, effect } = whenRefused(file, mismatch.path);
      const problem = problemOf({ file, config }, mismatch, { effect, manual: mismatch.path.startsWith('permission') });
      // A colour is only a label, and Anthropic's own agents use some that its docs do not list.
      if (problem)
        report({ ...problem, severity: severity !== 'error' && mismatch.path === 'color' ? 'info' : severity });
    }
    for (const { key, value } of file.derive(judgedEntries)) {
      const constraint = componentOf(file).constraints?.[key];
      if (!constraint || constraint.accepts(value) || mismatches.some(({ path }) => path === key)) continue;
      const { severity, effect } = constraint.tolerated ?? whenRefused(file, key);
      report({
        ...rangeOf(value),
        severity,
        message: `${quote(key)} is not ${constraint.expected}, so ${effect}`,
        help: 'Correct the value, or remove the key to get the default.',
      });
    }
  },
});

/** Any provider's model ID is legal, so only a slip in an alias can be told. */
function misspeltModel(fields: Node | undefined, known: readonly string[] | undefined): Mismatch[] {
  const node = stringAt(fields, 'model');
  if (!node || !known || known.includes(node.value.toLowerCase()) || !certainName(node.value, known)) return [];
  return [{ type: 'unknown-value', path: 'model', node, known }];
}
