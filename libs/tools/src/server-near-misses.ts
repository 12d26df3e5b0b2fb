import { intendedExists } from '@agentlint/harness/layout/excuses';
import type { Excuse, NearMiss } from '@agentlint/harness/layout/near-misses';

const holdsNoServers: Excuse = ({ file }) => !/"(?:mcpServers|servers)"/.test(file.text);
const isSample: Excuse = ({ file }) => /example|sample|template|schema|backup|\bbak\b/i.test(file.name);

/** Files of MCP servers in a tool's own folder, other than the one at `intended`. */
export function misplacedServers(patterns: readonly string[], intended: string): NearMiss {
  const unless = [holdsNoServers, isSample, intendedExists];
  return { kind: 'misplaced-config', slip: 'place', patterns, move: [/^.*$/, intended], unless };
}
