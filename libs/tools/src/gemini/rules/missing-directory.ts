import { relativePath, resolvePath, type Reference } from '@agentlint/engine';
import { defineRule } from '@agentlint/harness';
import { ELSEWHERE, type MissingPath } from '@agentlint/harness/settings/paths';
import { itemsOf, quote, rangeOf, valueAt } from '@agentlint/syntax';
import { geminiPackage } from '../sources';

const missing: Reference<MissingPath[]> = ({ file, workspace, config }) =>
  itemsOf(valueAt(file.data, 'context', 'includeDirectories')).flatMap((node) => {
    if (config.shipped || node.type !== 'string' || ELSEWHERE.test(node.value) || node.value.includes('%')) return [];
    const path = resolvePath(file.root, node.value);
    if (workspace.status(path) !== 'missing') return [];
    return { range: rangeOf(node), written: node.value, nearest: workspace.nearest(path) };
  });

const settings = { '.gemini/settings.json': { context: { includeDirectories: ['handbook'] } } };

export default defineRule({
  id: 'gemini/missing-directory',
  // A folder that holds no file is in no clone, but may be on its author's disk.
  severity: 'warning',
  kinds: ['gemini-settings'],
  description: "A folder in Gemini CLI's context.includeDirectories does not exist.",
  source: geminiPackage('docs/reference/configuration.md'),
  references: { missing },
  examples: { wrong: { files: settings }, right: { files: { ...settings, 'handbook/style.txt': 'Be brief.\n' } } },
  check({ file, references, report }) {
    for (const { range, written, nearest } of references.missing) {
      report({
        ...range,
        message: `${quote(written)} does not exist, so 'gemini -p' does not start`,
        help: nearest
          ? `Did you mean ${quote(relativePath(file.root, nearest))}?`
          : 'Correct the path, or remove it. It starts from the folder that holds .gemini.',
      });
    }
  },
});
