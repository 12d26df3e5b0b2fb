import {
  byVersion,
  consequenceIn,
  defineRule,
  describe,
  toolNameOf,
  versionOf,
  type Consequence,
} from '@agentlint/harness';
import { quote, rangeOf, valueAt } from '@agentlint/syntax';
import { DROPS_FILE } from '../../settings-costs';
import { claudeDocs } from '../../sources';

const SCHEMA = 'https://json.schemastore.org/claude-code-settings.json';

interface NewerValue {
  readonly path: string;
  readonly is: (value: unknown) => boolean;
  /** The last version that was seen to refuse it, and the first to take it. */
  readonly versions: readonly [string, string];
  readonly help: string;
}

const NEWER_VALUES: readonly NewerValue[] = [
  {
    path: '$schema',
    is: (value) => typeof value === 'string' && value !== SCHEMA,
    versions: ['2.1.112', '2.1.358'],
    help: `Write "${SCHEMA}".`,
  },
  {
    path: 'attribution',
    is: (value) => typeof value === 'boolean',
    versions: ['2.1.112', '2.1.358'],
    help: 'Write { "commit": "", "pr": "" } for no attribution.',
  },
  {
    path: 'autoUpdatesChannel',
    is: (value) => value === 'rc',
    versions: ['2.1.112', '2.1.358'],
    help: "Write 'latest' or 'stable'.",
  },
  {
    path: 'permissions.defaultMode',
    is: (value) => value === 'manual',
    versions: ['2.1.112', '2.1.358'],
    help: "Write 'default'.",
  },
  {
    path: 'permissions.defaultMode',
    is: (value) => value === 'auto',
    versions: ['2.1.30', '2.1.112'],
    help: 'Choose another mode.',
  },
];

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
    if (version === undefined) return;
    for (const { path, is, versions, help } of NEWER_VALUES) {
      const node = valueAt(file.data, ...path.split('.'));
      if (!node || !('value' in node) || !is(node.value)) continue;
      const [until, since] = versions;
      const known = byVersion<Consequence | undefined>(
        claudeDocs('settings'),
        { value: DROPS_FILE, until },
        { value: undefined, since },
      );
      const cost = consequenceIn(known, version);
      if (!cost) continue;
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
