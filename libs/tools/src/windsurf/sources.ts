import { page } from '@agentlint/harness/sources';

export const WINDSURF_RULES = page('Windsurf docs, rules', 'https://docs.windsurf.com/windsurf/cascade/memories');
export const WINDSURF_WORKFLOWS = page(
  'Windsurf docs, workflows',
  'https://docs.windsurf.com/windsurf/cascade/workflows',
);
