import { problemOf } from '@agentlint/harness/checks/mismatches';
import { defineRule, kindsWith, toolNameOf } from '@agentlint/harness';
import { ANNOTATION_KEYS } from '@agentlint/harness/markdown/components';
import { plugin } from '@agentlint/harness/plugins/examples';
import { formatOf, outcomeAt } from '@agentlint/harness/plugins/objections';
import { quote } from '@agentlint/syntax';
import { claudeDocs } from '../citations';
import { mismatchesOf } from './view';

export default defineRule({
  id: 'plugins/unknown-key',
  severity: 'warning',
  kinds: kindsWith('plugin'),
  description:
    'A plugin manifest, a marketplace or LSP config has an unknown key. Where the tool refuses that, it is an error.',
  source: claudeDocs('plugins/manifest-reference'),
  fixable: true,
  examples: { wrong: plugin({ descripton: 'Release helpers' }), right: plugin({ description: 'Release helpers' }) },
  check(context) {
    const { file, report } = context;
    const format = formatOf(file);
    for (const mismatch of mismatchesOf(file, 'unknown-key')) {
      const { path, entry } = mismatch;
      const objection = format.objectionToKey?.(file, mismatch);
      const { effect, severity = 'error' } = objection?.cost
        ? outcomeAt(file, path, objection)
        : { effect: `${toolNameOf(file)} ignores it`, severity: objection?.severity ?? 'warning' };
      if (objection?.fact) {
        const message = `${quote(entry.key)} ${objection.fact}, so ${effect}`;
        report({ ...entry.keyRange, message, help: objection.help, severity });
        continue;
      }
      // A manifest that the tool does not read may be another tool's, with keys of its own.
      const isShared = path === '' && format.manifest !== undefined && format.isUnread?.(file);
      const problem = problemOf(context, isShared ? { ...mismatch, partial: true } : mismatch, {
        effect,
        list: 'manifestKeys',
      });
      const whenIgnored = ANNOTATION_KEYS.has(entry.key) && !problem?.fix ? 'info' : undefined;
      if (problem) report({ ...problem, severity: severity === 'warning' ? whenIgnored : severity });
    }
  },
});
