import type { SourceFile } from '@agentlint/engine';
import { byVersion, consequenceIn, versionOf, type Consequence } from '@agentlint/harness';
import { valueAt, type Node } from '@agentlint/syntax';
import { DROPS_FILE } from './settings-costs';
import { claudeDocs } from './sources';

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

/** The settings that the team's version refuses, and today's takes. */
export function tooNewIn(file: SourceFile): (NewerValue & { node: Node; cost: Consequence })[] {
  const version = versionOf(file);
  if (version === undefined) return [];
  return NEWER_VALUES.flatMap((newer) => {
    const node = valueAt(file.data, ...newer.path.split('.'));
    if (!node || !('value' in node) || !newer.is(node.value)) return [];
    const [until, since] = newer.versions;
    const known = byVersion<Consequence | undefined>(
      claudeDocs('settings'),
      { value: DROPS_FILE, until },
      { value: undefined, since },
    );
    const cost = consequenceIn(known, version);
    return cost ? { ...newer, node, cost } : [];
  });
}
