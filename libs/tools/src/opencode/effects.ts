import { all, type Effects } from '@agentlint/harness/model/effects';
import type { Located } from '@agentlint/harness/model/types';
import { slipIn } from './permissions/checks';
import { merged } from './permissions/decide';
import { covers } from './permissions/matching';
import { ruleSetsIn } from './permissions/view';
import { AGENT_MAPS } from './settings';

const HARMLESS = `permission tools model small_model username theme keybinds tui layout logLevel autoupdate compaction
  instructions watcher snapshot tool_output command.*.description`;
const HARMLESS_IN_AGENTS =
  'permission tools description prompt model variant temperature top_p steps maxSteps color hidden mode';

const inOwnFolder = ({ file }: Located): number => Number(/(?:^|\/)\.opencode\//.test(file));

export const effects = (): Effects => ({
  rules: {
    winner: 'last',
    covers: (outer, inner) => covers(outer.tool, inner.tool) && covers(outer.pattern ?? '*', inner.pattern ?? '*'),
    isDead: (rule) => slipIn(rule) !== undefined,
    merged: (rules) =>
      merged([rules.toSorted((a, b) => inOwnFolder(a) - inOwnFolder(b))]).map((rule) => ({ ...rule, priority: 0 })),
    ofAgent: (file) => ruleSetsIn(file)[0] ?? [],
  },
  settings: {
    ...all(HARMLESS, 'none'),
    ...all(AGENT_MAPS.map((map) => HARMLESS_IN_AGENTS.replace(/\S+/g, `${map}.*.$&`)).join(' '), 'none'),
    plugin: 'grants',
    disabled_providers: 'limits',
    enabled_providers: 'only',
    share: { ladder: 'disabled -|manual auto' },
  },
  headers: { tools: 'none' },
  pluginKeys: ['plugin'],
  unreadFiles: ['.opencode/{plugin,plugins,tool,tools}/**', '.opencode/package.json'],
});
