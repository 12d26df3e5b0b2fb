import { current, defineRule, versionOf } from '@agentlint/harness';
import { isInHomeFolder } from '@agentlint/harness/audience';
import { withPermissions } from '@agentlint/harness/permissions/examples';
import { entriesOf, rangeOf, valueAt } from '@agentlint/syntax';
import { IGNORED_MODES, PERMISSION_KEYS_OUTSIDE_PROJECTS } from '../../permissions/shape';
import { claudeDocs } from '../../sources';

export default defineRule({
  id: 'permissions/ignored-in-project',
  severity: 'warning',
  kinds: ['claude-settings'],
  description: "A permission setting is one that Claude Code does not take from a project's files.",
  source: claudeDocs('permission-modes'),
  examples: { wrong: withPermissions({ defaultMode: 'auto' }), right: withPermissions({ defaultMode: 'acceptEdits' }) },
  references: { isInHomeFolder },
  check({ file, references, report }) {
    if (references.isInHomeFolder) return;
    const help = 'Move it to your user or managed settings.';
    for (const { key, keyRange, value } of entriesOf(valueAt(file.data, 'permissions'))) {
      if (PERMISSION_KEYS_OUTSIDE_PROJECTS.includes(key)) {
        report({ ...keyRange, message: `Claude Code ignores 'permissions.${key}' in a project's settings`, help });
      } else if (
        key === 'defaultMode' &&
        value.type === 'string' &&
        value.value === 'auto' &&
        current(IGNORED_MODES, versionOf(file)).includes('auto')
      ) {
        report({
          ...rangeOf(value),
          message: "Claude Code does not take the mode 'auto' from a project's settings",
          help,
        });
      }
    }
  },
});
