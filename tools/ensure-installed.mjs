// Lets `npm start` and `npm test` work in a fresh clone, and `prepare` in a global install from git, as pre-commit makes
// one: npm then installs nothing for it. Plain JavaScript, since nothing is installed yet.
import { execSync } from 'node:child_process';
import { existsSync } from 'node:fs';

if (!existsSync('node_modules/.bin/tsx')) {
  // Without --ignore-scripts, `prepare` would build once more.
  execSync('npm ci --global=false --ignore-scripts --include=dev --no-audit --no-fund', {
    stdio: ['ignore', process.stderr, 'inherit'],
  });
}
