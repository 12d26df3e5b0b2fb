import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { NX_JSON, NxWorkspace } from './testing/nx-workspace';
import { agent, NOOP, project, DOUBTFUL_COMMAND } from './testing/samples';

const PAGE = '# Rules\n\nSee [the style](../../docs/style.md).\n';

describe('the projects and targets beside ours', () => {
  let workspace;
  const listed = async (line, variables) => JSON.parse((await workspace.nx(line, variables)).stdout);

  beforeAll(async () => {
    workspace = new NxWorkspace({
      files: {
        'nx.json': { ...NX_JSON, release: { projects: ['!*-e2e'] } },
        'AGENTS.md': '# Shop\n\nKeep changes small.\n',
        'docs/style.md': '# Style\n',
        ...project('libs/cart', 'cart'),
        'libs/cart/AGENTS.md': PAGE,
        ...project('libs/shop', 'shop'),
        'libs/shop/AGENTS.md': PAGE,
        'apps/e2e/project.json': { name: 'shop-e2e', implicitDependencies: ['*'], targets: { build: NOOP } },
      },
    }).installed();
    await workspace.nx('g agentlint:init --no-interactive');
    workspace.commit();
    await workspace.agrees('run-many -t agentlint');
  });
  afterAll(() => workspace.dispose());

  it('are not affected by the files that our tasks share', async () => {
    const affected = await listed('show projects --affected --json --files=AGENTS.md,.gitignore,docs/style.md');
    expect(affected.sort()).toEqual(['agentlint-inputs', 'agentlint-workspace']);
    const released = JSON.parse(workspace.read('nx.json')).release.projects.join();
    expect((await listed(`show projects --json --projects=${released}`)).sort()).toEqual(['cart', 'shop']);
  });

  it('leave the tasks of other projects out of a change to one', async () => {
    workspace.write({ files: { 'libs/cart/.claude/agents/reviewer.md': agent('renamed') } });
    expect((await workspace.agrees('affected -t agentlint --base=HEAD')).tasks).not.toContain('shop');
    workspace.commit();
  });

  it.each(['true', 'false'])('are linted again for a shared file, with NX_LEGACY_AFFECTED=%s', async (legacy) => {
    workspace.write({ files: { 'libs/cart/AGENTS.md': PAGE + legacy, 'docs/style.md': '# Style\n' } });
    await workspace.commit().agrees('run-many -t agentlint');
    workspace.remove('docs/style.md');
    const run = await workspace.agrees('affected -t agentlint --base=HEAD', { NX_LEGACY_AFFECTED: legacy });
    expect(run.fresh.summary.warnings).toBe(2);
    expect(run.executed).toContain('cart');
    workspace.git('checkout', '.');
  });

  it('are left alone under --exclude', async ({ skip }) => {
    skip(!workspace.showsFlags);
    const broken = {
      'libs/shop/.claude/agents/reviewer.md': agent(),
      'libs/cart/.claude/commands/a.md': DOUBTFUL_COMMAND,
    };
    workspace.write({ files: broken });
    const run = await workspace.nx('run-many -t agentlint --exclude=sh*p');
    expect(run.status, run.output).toBe(0);
    expect((await workspace.agrees('run-many -t agentlint')).failed).toEqual(['shop']);
    workspace.git('checkout', '.');
  });

  it('are linted for a shared file where an earlier init left a release of every project', async () => {
    const release = { projects: ['*', '!agentlint-workspace'] };
    workspace.write({ files: { 'nx.json': { ...NX_JSON, release, plugins: ['agentlint/plugin'] } } });
    await workspace.commit().agrees('run-many -t agentlint');
    expect(await listed('show projects --affected --json --files=docs/style.md')).toEqual(['agentlint-workspace']);
    workspace.remove('docs/style.md');
    expect((await workspace.agrees('affected -t agentlint --base=HEAD')).tasks).toEqual([
      'agentlint-workspace',
      'cart',
      'shop',
    ]);
  });
});
