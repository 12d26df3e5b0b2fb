import type { ExampleTree } from '@agentlint/api';
import type { Watches } from './scenario';
import { watching } from './watch';

/** Claude Code does not say whether it kept its settings, so they have the hook `start`. */
export function claudeWith(settings: object, files: ExampleTree['files'] = {}): ExampleTree {
  const hooks = { SessionStart: [{ hooks: [{ type: 'command', command: 'mark start' }] }] };
  return { files: { ...files, '.claude/settings.json': { ...settings, hooks } } };
}

/** For many rules in one run: the cost is `entry-dropped` only where not one of them denies its call. */
export const denials: Watches = {
  value: watching('every call is denied', ({ calls }) => calls.every(({ verdict }) => verdict === 'denied')),
  entry: watching('some call does not run', ({ calls }) => calls.some(({ verdict }) => verdict !== 'ran')),
};
