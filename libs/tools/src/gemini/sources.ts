import { packaged } from '@agentlint/harness/sources';

export const geminiPackage = packaged('@google/gemini-cli 0.72.0');
