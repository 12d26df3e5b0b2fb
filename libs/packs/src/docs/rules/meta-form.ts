import { defineRule } from '@agentlint/engine';
import { entryOf, rangeOf } from '@agentlint/syntax';
import { DOC } from '../settings';
import { doc, SOURCE } from './shared';

export default defineRule({
  id: 'docs/meta-form',
  severity: 'error',
  kinds: [DOC],
  description: "A doc's meta is not a mapping.",
  source: SOURCE,
  examples: { wrong: doc({ meta: '["web"]' }), right: doc({ meta: '{"team": "web"}' }) },
  check({ file, report }) {
    const meta = entryOf(file.data, 'meta');
    if (!meta || meta.value.type === 'map') return;
    const isEmpty = meta.value.type === 'null';
    report({
      ...(isEmpty ? meta.keyRange : rangeOf(meta.value)),
      message: `meta must be a mapping, but is ${isEmpty ? 'empty' : `a ${meta.value.type}`}`,
      help: `Write it as {"key": "value"} on one line, or as indented 'key: value' lines.`,
    });
  },
});
