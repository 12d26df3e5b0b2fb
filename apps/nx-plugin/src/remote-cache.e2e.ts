import { once } from 'node:events';
import fs from 'node:fs';
import { createServer } from 'node:http';
import { buffer } from 'node:stream/consumers';
import { expect, it, onTestFinished } from 'vitest';
import { NxWorkspace } from './testing/nx-workspace';
import { agent, HOOK, HOOK_SETTINGS, project, SCRIPT, DOUBTFUL_COMMAND } from './testing/samples';

const TREE = {
  files: {
    'AGENTS.md': '# Shop\n\nRun `nx run api:deploy`.\n',
    'shared/auditor.txt': agent('auditor'),
    ...project('apps/api', 'api'),
    'apps/api/.claude/settings.json': HOOK_SETTINGS,
    [`apps/api/${HOOK}`]: SCRIPT,
    ...project('apps/web', 'web'),
    'apps/web/.claude/commands/ship.md': DOUBTFUL_COMMAND,
  },
  executable: [`apps/api/${HOOK}`],
  symlinks: { 'apps/web/.claude/agents/auditor.md': '../../../../shared/auditor.txt' },
};

/** Nx's self-hosted cache, on loopback. */
async function startCache() {
  const entries = new Map();
  const server = createServer(async (request, response) => {
    if (request.method === 'PUT') entries.set(request.url, await buffer(request));
    response.statusCode = entries.has(request.url) ? 200 : 404;
    response.end(request.method === 'GET' ? entries.get(request.url) : undefined);
  }).listen(0, '127.0.0.1');
  await once(server, 'listening');
  onTestFinished(() => void server.close());
  return { entries, url: `http://127.0.0.1:${server.address().port}` };
}

it('shares every result between two clones at different paths', async () => {
  const cache = await startCache();
  const variables = { NX_SELF_HOSTED_REMOTE_CACHE_SERVER: cache.url, NO_PROXY: '127.0.0.1', no_proxy: '127.0.0.1' };
  const [first, second] = [new NxWorkspace(TREE).installed(), new NxWorkspace(TREE).installed('copy')];
  onTestFinished(() => Promise.all([first.dispose(), second.dispose()]));

  expect((await first.agrees('run-many -t agentlint', variables)).executed).toHaveLength(3);
  expect(cache.entries.size).toBeGreaterThanOrEqual(3);
  const shared = await second.agrees('run-many -t agentlint', { ...variables, AGENTLINT_TODAY: '2026-03-02' });
  expect([shared.tasks.length, shared.executed]).toEqual([3, []]);
  expect(shared.fresh.summary.warnings).toBe(2);

  for (const file of ['package.json', 'dist/vendor/yaml.js', 'dist/vendor/web-tree-sitter.wasm']) {
    fs.appendFileSync(second.path(`node_modules/agentlint/${file}`), '\n');
    const run = await second.agrees('run-many -t agentlint', { ...variables, NX_DAEMON: 'false' });
    expect(run.executed, file).toHaveLength(3);
  }
});
