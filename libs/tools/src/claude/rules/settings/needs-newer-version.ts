import { defineRule, describe, toolNameOf, versionOf } from '@agentlint/harness';
import { quote, rangeOf } from '@agentlint/syntax';
import { tooNewIn } from '../../newer-values';
import { claudeDocs } from '../../sources';

const withAttribution = (attribution: unknown) => ({
  files: { 'agentlint.json': { toolVersions: { claude: '2.1.112' } }, '.claude/settings.json': { attribution } },
});

export default defineRule({
  id: 'settings/needs-newer-version',
  severity: 'error',
  kinds: ['claude-settings'],
  description: "A value is valid in today's Claude Code, but the version that the team uses drops the file for it.",
  source: claudeDocs('settings'),
  examples: { wrong: withAttribution(false), right: withAttribution({ commit: '', pr: '' }) },
  check({ file, report }) {
    const version = versionOf(file);
    for (const { path, node, cost, help } of tooNewIn(file)) {
      const { severity, effect } = describe(cost, toolNameOf(file), 'setting');
      report({
        ...rangeOf(node),
        message: `this value of ${quote(path)} is too new for version ${version}, so ${effect}`,
        help,
        severity,
      });
    }
  },
});
