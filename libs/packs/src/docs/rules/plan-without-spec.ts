import { defineRule } from '@agentlint/engine';
import { entryOf, stringsOf, valueAt } from '@agentlint/syntax';
import { fieldOf, isBlank } from '../../fields';
import { layoutOf } from '../layout';
import { DOC, docsSettings } from '../settings';
import { plan, SOURCE } from './shared';

export default defineRule({
  id: 'docs/plan-without-spec',
  severity: 'error',
  kinds: [DOC],
  description: 'A plan does not name its spec under meta.spec.',
  source: SOURCE,
  examples: { wrong: plan('{"team": "web"}'), right: plan('{"spec": "docs/specs/search.md"}') },
  check({ file, config, report }) {
    if (!file.data) return;
    // Where the field and the file's name disagree, that is the one mistake.
    const doctypes = [fieldOf(file, 'doctype')?.value, layoutOf(file, docsSettings(config)).implies.doctype];
    if (!doctypes.includes('plan') || doctypes.some((doctype) => doctype !== undefined && doctype !== 'plan')) return;
    const meta = entryOf(file.data, 'meta');
    if (meta && meta.value.type !== 'map') return;
    if (stringsOf(valueAt(meta?.value, 'spec')).some((spec) => !isBlank(spec))) return;
    report({
      ...(meta?.keyRange ?? file.frontmatter.opening),
      message: 'a plan must link to its spec under meta.spec',
      help: `Add the spec's path, as in meta: {"spec": "docs/specs/…"}.`,
    });
  },
});
