import { byVersion, fact, type Consequence, type Faults } from '@agentlint/harness';
import { claudeDocs } from './sources';

const PLUGINS = claudeDocs('plugins-reference');
const DROPS_PLUGIN: Consequence = { cost: 'file-dropped', does: 'does not load the plugin' };

const untilFixed = (consequence: Consequence): Faults['byte-order-mark'] =>
  byVersion<Consequence | undefined>(
    PLUGINS,
    { value: consequence, until: '2.1.112' },
    { value: undefined, since: '2.1.358' },
  );

/** A plugin's hooks and servers go through a reader that does not skip a byte order mark. */
export const MARK_BREAKS: Faults = {
  'byte-order-mark': fact({ cost: 'file-dropped', does: 'cannot parse it' }, PLUGINS),
};

export const UNREADABLE_MANIFEST: Faults = {
  unparsable: fact(DROPS_PLUGIN, PLUGINS),
  'byte-order-mark': untilFixed(DROPS_PLUGIN),
};

export const MARK_HID_HEADER: Faults = {
  'byte-order-mark': untilFixed({ cost: 'fields-dropped', unlisted: true, does: 'does not find the frontmatter' }),
};
