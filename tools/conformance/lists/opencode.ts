import { printedBy } from './isolated';
import { namesIn } from './json-schema';
import type { Lists } from './lists';

/** `opencode generate` prints what its server gives at `/doc`. */
export function opencode(version: string): Lists {
  const api = JSON.parse(printedBy('opencode', version, 'opencode generate >api.json; cat api.json')) as object;
  const { keys, values } = namesIn(api, '#/components/schemas/Config');
  return { keys, values, serverFields: keys['mcp.*'] ?? [] };
}
