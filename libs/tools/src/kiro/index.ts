import type { Tool } from '@agentlint/harness';
import { misplacedServers } from '../server-near-misses';
import { FILES } from './files';
import steeringNotLoaded from './rules/steering-not-loaded';

export const KIRO: Tool<'kiro'> = {
  id: 'kiro',
  name: 'Kiro',
  effects: () => ({ unreadFiles: ['.kiro/agents/*.json'], ignoreFiles: ['.kiroignore'] }),
  firstAgent: ({ name, description, body }) => ({
    path: `.kiro/agents/${name}.json`,
    text: `${JSON.stringify({ name, description, prompt: body.trim() }, null, 2)}\n`,
  }),
  signs: ['.kiro/'],
  files: FILES,
  mayDecodeUtf16: 'always',
  nearMisses: [misplacedServers(['.kiro/{mcp,.mcp}.json', '.kiro/settings/.mcp.json'], '.kiro/settings/mcp.json')],
  rules: [steeringNotLoaded],
};
