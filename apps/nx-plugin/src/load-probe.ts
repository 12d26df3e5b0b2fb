import fs from 'node:fs';
import { Session } from 'node:inspector';
import { createRequire } from 'node:module';
import { isAbsolute } from 'node:path';
import { fileURLToPath } from 'node:url';
import { watchLoads, withTypeScript } from '@agentlint/engine';

// A process of its own that loads one module with custom rules, and writes the paths that this used to descriptor 3.

const [, , file = ''] = process.argv;
const load = createRequire(file);
const used = new Set<string>();
const cachedBefore = new Set(Object.keys(load.cache));

// An ES module's imports do not pass through `require`, but the debugger hears of every script.
const inspector = new Session();
inspector.connect();
inspector.post('Debugger.enable');
inspector.on('Debugger.scriptParsed', ({ params: { url } }) => {
  if (url.startsWith('file:')) used.add(fileURLToPath(url));
  else if (isAbsolute(url)) used.add(url);
});

process.on('exit', () => {
  // Imported JSON is no script.
  for (const path of Object.keys(load.cache)) if (!cachedBefore.has(path)) used.add(path);
  fs.writeSync(3, JSON.stringify([...used]));
});

try {
  watchLoads(
    (path) => used.add(path),
    () => withTypeScript(() => load(file)),
  );
} catch {
  // The task loads it too, and says why it fails.
  process.exitCode = 1;
}
process.exit();
