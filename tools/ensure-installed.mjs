// Lets `npm start` and `npm test` work in a fresh clone. Plain JavaScript, since nothing is installed yet.
import { execSync } from 'node:child_process';
import { existsSync } from 'node:fs';

if (!existsSync('node_modules/.bin/tsx')) {
  execSync('npm ci --include=dev --no-audit --no-fund', { stdio: ['ignore', process.stderr, 'inherit'] });
}
