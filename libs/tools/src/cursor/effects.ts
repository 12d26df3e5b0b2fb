import { all, ON_NARROWS, type Effects } from '@agentlint/harness/model/effects';
import { covers } from './permissions';

export const effects = (): Effects => ({
  rules: { winner: 'strictest', covers },
  settings: all('permissions.allow permissions.deny', 'none'),
  headers: { readonly: ON_NARROWS },
  unreadFiles: ['.cursor/{sandbox,permissions,environment,worktrees}.json'],
  ignoreFiles: ['.cursorignore'],
});
