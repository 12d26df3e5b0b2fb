import { testerFor } from '@agentlint/testing';
import { expect, it } from 'vitest';
import { withServer } from './examples';
import rule from './unpinned-server';

const marked = ([command, ...args]) => testerFor(rule).marked(withServer({ pinned: true }, { command, args }));

it.each([
  'npx -y @acme/db@1.2.3-beta.1 other',
  'npx --no nx mcp',
  'uvx --from db[all]==1.2 db',
  'uvx -p 3.12 db@0.4.0',
  `uvx --from git+https://example.com/db@${'a1'.repeat(20)} db`,
  'docker run -i -v a:/b acme/db:1.2.3',
  'node server.js',
  'uv run server.py',
  'go run ./cmd/db',
  'go run example.com/db@v1.2.3',
])('accepts %s', async (line) => {
  expect(await marked(line.split(' '))).toEqual([]);
});

it.each([
  ['npx -y db', 'db'],
  ['bunx db@^1.2.3', 'db@^1.2.3'],
  ['npm exec -- db@1', 'db@1'],
  ['npx github:acme/db', 'github:acme/db'],
  ['uvx db>=1.2', 'db>=1.2'],
  ['uvx --with extra db==1.2', 'extra'],
  ['docker run --rm localhost:5000/db:latest', 'localhost:5000/db:latest'],
  ['pnpm --silent dlx db', 'db'],
  ['uv run --with db db-mcp', 'db'],
  ['go run example.com/db@latest', 'example.com/db@latest'],
  ['mise exec -- npx db@latest', 'db@latest'],
])('marks the package of %s', async (line, spec) => {
  expect(await marked(line.split(' '))).toEqual([`"${spec}"`]);
});

it('looks inside a command that holds its arguments', async () => {
  expect(await marked(['npx -y db'])).toHaveLength(1);
});

it('looks inside a shell line', async () => {
  expect(await marked(['sh', '-c', 'cd tools && npx -y db'])).toHaveLength(1);
});
