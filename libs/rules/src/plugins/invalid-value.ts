import { defineRule, kindsWhere } from '@agentlint/harness';
import { plugin } from '@agentlint/harness/plugins/examples';
import { formatOf, worded } from '@agentlint/harness/plugins/objections';
import { rangeOf } from '@agentlint/syntax';
import { claudeDocs } from '../citations';

export default defineRule({
  id: 'plugins/invalid-value',
  severity: 'error',
  kinds: kindsWhere((kind) => kind.plugin?.malformedIn !== undefined),
  description:
    "A value in a manifest, a marketplace or LSP config is malformed, such as a homepage, a version or a source's commit.",
  source: claudeDocs('plugins/manifest-reference'),
  examples: { wrong: plugin({ homepage: 'example.com/kit' }), right: plugin({ homepage: 'https://example.com/kit' }) },
  check({ file, report }) {
    for (const malformed of formatOf(file).malformedIn?.(file) ?? []) {
      report({ ...rangeOf(malformed.at), ...worded(file, malformed.path, malformed.subject, malformed) });
    }
  },
});
