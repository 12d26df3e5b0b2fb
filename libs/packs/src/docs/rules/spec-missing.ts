import { defineRule, relativePath } from '@agentlint/engine';
import { quote, rangeOf } from '@agentlint/syntax';
import { DOC } from '../settings';
import { missingSpec } from '../spec';
import { plan, SOURCE } from './shared';

export default defineRule({
  id: 'docs/spec-missing',
  severity: 'warning',
  kinds: [DOC],
  description: "A plan's meta.spec names a file that does not exist.",
  source: SOURCE,
  references: { missing: missingSpec },
  examples: { wrong: plan('{"spec": "docs/specs/serach.md"}'), right: plan('{"spec": "docs/specs/search.md"}') },
  check({ file, references: { missing }, report }) {
    if (!missing) return;
    report({
      ...rangeOf(missing.spec),
      message: `meta.spec names ${quote(missing.spec.value)}, which does not exist`,
      help: missing.nearest && `Did you mean ${quote(relativePath(file.root, missing.nearest))}?`,
    });
  },
});
