import codexLimit from './codex-limit';

export const CONTEXT_RULES = [codexLimit];
