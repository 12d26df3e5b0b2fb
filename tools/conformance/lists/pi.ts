import fs from 'node:fs';
import { join } from 'node:path';
import { DRIVERS } from '../drivers';
import { install } from '../install';
import { namesIn } from './json-schema';
import type { Lists } from './lists';

export function pi(version: string): Lists {
  const folder = join(install('pi', version), 'node_modules', DRIVERS.pi.npmPackage, 'schemas');
  const namesOf = (file: string): ReturnType<typeof namesIn> =>
    namesIn(JSON.parse(fs.readFileSync(join(folder, file), 'utf8')) as object, '#');
  return { ...namesOf('settings.schema.json'), serverFields: namesOf('mcp.schema.json').keys['mcpServers.*'] ?? [] };
}
