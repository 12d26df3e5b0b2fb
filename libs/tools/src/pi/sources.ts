import { packaged } from '@agentlint/harness/sources';

export const piPackage = packaged('@earendil-works/pi-coding-agent 1.10.0');
