import { page } from '@agentlint/harness/sources';

export const CLINE_RULES = page('Cline docs, rules', 'https://docs.cline.bot/customization/cline-rules');
