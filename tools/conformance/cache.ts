import { homedir } from 'node:os';
import { join, resolve } from 'node:path';

/** Where the tools are installed. */
export const CACHE = resolve(
  process.env.AGENTLINT_CONFORMANCE_CACHE ?? join(homedir(), '.cache', 'agentlint-conformance'),
);
