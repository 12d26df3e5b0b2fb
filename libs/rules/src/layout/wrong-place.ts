import { claudeDocs } from '../citations';
import { nearMissRule } from './near-miss-rule';

const SERVERS = { mcpServers: { tracker: { type: 'http', url: 'https://mcp.example.com/mcp' } } };

export default nearMissRule('place', {
  id: 'layout/wrong-place',
  description:
    'A file is near the place where a tool looks for it, such as .claude/.mcp.json or a component inside .claude-plugin.',
  source: claudeDocs('debug-your-config'),
  effect: 'does not look for this file here, so it has no effect',
  examples: { wrong: { files: { '.claude/.mcp.json': SERVERS } }, right: { files: { '.mcp.json': SERVERS } } },
});
