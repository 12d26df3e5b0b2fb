export { codexCut } from './codex-cut';
export { contextOf } from './context';
export { COPIED_SERVER_KINDS, serverDivergences } from './diverged/servers';
export { COPIED_SKILL_KINDS, skillDivergence } from './diverged/skills';
export { BYTES_PER_TOKEN, offsetAfterBytes } from './sizes';
export { BUDGET_KINDS, BUDGET_RULE, budgetFor, budgetOptionOf, fileOverBudget, folderSpending } from './team-budget';
export * from './types';
export { unseenInstructions, type Unseen } from './unseen';
