import type { Tool } from '@agentlint/harness';
import { FILES } from './files';
import steeringNotLoaded from './rules/steering-not-loaded';

export const KIRO: Tool<'kiro'> = {
  id: 'kiro',
  name: 'Kiro',
  signs: ['.kiro/'],
  files: FILES,
  mayDecodeUtf16: 'always',
  rules: [steeringNotLoaded],
};
