import { defineRule } from '@agentlint/harness';
import { plugin } from '@agentlint/harness/plugins/examples';
import { MANIFEST_KINDS, manifestsOf } from '@agentlint/harness/plugins/manifests';
import { formatOf, worded } from '@agentlint/harness/plugins/objections';
import { quote, rangeOf, stringAt } from '@agentlint/syntax';
import { claudeDocs } from '../citations';

export default defineRule({
  id: 'plugins/invalid-name',
  severity: 'error',
  kinds: MANIFEST_KINDS,
  description: "A plugin's or extension's name has a character that its tool refuses, such as a space.",
  source: claudeDocs('plugins/manifest-reference'),
  examples: { wrong: plugin({ name: 'Release Kit' }), right: plugin({ displayName: 'Release Kit' }) },
  check({ file, report }) {
    const dialect = formatOf(file).manifest;
    for (const { node, prefix } of file.derive(manifestsOf)) {
      const name = stringAt(node, 'name');
      const objection = name && dialect?.objectionToName(name.value);
      if (!objection) continue;
      const subject = `the ${dialect?.noun} name ${quote(name.value)}`;
      report({ ...rangeOf(name), ...worded(file, `${prefix}name`, subject, objection) });
    }
  },
});
