import { packaged } from '@agentlint/harness/sources';

export const opencodePackage = packaged('OpenCode 1.19.6');
