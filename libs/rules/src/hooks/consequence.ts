import type { RuleContext } from '@agentlint/engine';
import { hooksOf } from '@agentlint/harness/hooks/view';

export { invalidHookOutcome, invalidTableOutcome, isGuard } from '@agentlint/harness/hooks/consequence';

/** An unknown name that the config does not know either. Nothing under it is read, so the name is the one mistake. */
export const isUnread = ({ file, config }: Pick<RuleContext, 'file' | 'config'>, event: string): boolean =>
  !hooksOf(file).dialect.events.has(event) && !config.knows('hookEvents', event);
