import { page } from '@agentlint/harness/sources';

export const CLINE_RULES = page('Cline docs, rules', 'https://docs.cline.bot/customization/cline-rules');
export const CLINE_AGENTS = page('Cline source, configured-agent-config.ts', 'https://github.com/cline/cline');
