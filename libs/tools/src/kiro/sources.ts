import { page } from '@agentlint/harness/sources';

export const KIRO_STEERING = page('Kiro docs, steering', 'https://kiro.dev/docs/steering/');
