import fs from 'node:fs';
import { afterAll, beforeAll, describe, expect, it, onTestFinished } from 'vitest';
import { NX_JSON, NxWorkspace } from './testing/nx-workspace';
import { agent, HOOK, HOOK_SETTINGS, NOOP, project, SCRIPT, DOUBTFUL_COMMAND } from './testing/samples';

// One workspace from `init` on. Each test starts from the state that the one before it left.
describe('a new user', () => {
  const ALL = ['@shop/api', 'agentlint-workspace', 'web'];
  let workspace;

  beforeAll(() => {
    workspace = new NxWorkspace({
      files: {
        'nx.json': { ...NX_JSON, defaultProject: 'web' },
        '.gitignore': 'node_modules\n.nx\n',
        'AGENTS.md': '# Shop\n\nKeep changes small.\n',
        ...project('apps/api', '@shop/api'),
        'apps/api/.claude/settings.json': HOOK_SETTINGS,
        [`apps/api/${HOOK}`]: SCRIPT,
        ...project('apps/web', 'web'),
        'apps/web/project.json': {
          name: 'web',
          implicitDependencies: ['*'],
          targets: { build: { ...NOOP, cache: true } },
        },
        'apps/web/.claude/commands/ship.md': DOUBTFUL_COMMAND,
        'libs/plain/project.json': { name: 'plain' },
        'examples/nameless/package.json': {},
        'examples/nameless/AGENTS.md': '# Example\n\nKeep it short.\n',
      },
      executable: [`apps/api/${HOOK}`],
    }).installed();
  });
  afterAll(() => workspace.dispose());
  const undoAfterwards = () => onTestFinished(() => void workspace.git('checkout', '.'));

  it('sees what init would do, and then has it done', async () => {
    expect((await workspace.nx('g agentlint:init --dry-run --no-interactive')).output).toContain('agentlint.json');
    expect(workspace.git('status', '--porcelain')).toBe('');
    const { output } = await workspace.nx('g agentlint:init --no-interactive');
    expect(output).toContain('found 7 files to check. Next, run: nx run-many -t agentlint');
    workspace.commit();
  });

  it('lints each project that has harness files, and learns of warnings', async () => {
    const run = await workspace.agrees('run-many -t agentlint');
    expect(run.executed).toEqual(ALL);
    expect(run.output).toMatch(/apps\/web\/\.claude\/commands\/ship\.md:1:1: warning/);
    expect(workspace.git('status', '--porcelain')).toBe('');
  });

  it('is served from the cache after an edit to source code, reports included', async () => {
    workspace.remove('.agentlint/reports');
    workspace.write({ files: { 'apps/web/src/index.ts': 'export const a = 1;\n', 'apps/web/README.md': '# Web\n' } });
    const run = await workspace.agrees('run-many -t agentlint');
    expect([run.tasks, run.executed]).toEqual([ALL, []]);
    expect(run.output).toMatch(/ship\.md:1:1: warning/);
    workspace.commit();
  });

  it('learns of cached warnings under the daemon too', async () => {
    const daemon = { NX_DAEMON: 'true' };
    onTestFinished(() => workspace.nx('daemon --stop', daemon));
    const run = await workspace.nx('run-many -t agentlint', daemon);
    expect(run.executed).toEqual([]);
    expect(run.output).toContain('1 warning in tasks that passed');
  });

  it('is refused a flag that only the command has', async () => {
    const run = await workspace.nx('run web:agentlint --fix-dry-run');
    expect(run.failed).toEqual(['web']);
    expect(run.output).toContain("has no option 'fix-dry-run'");
  });

  it('is told by the report command which task is out of date', async () => {
    fs.chmodSync(workspace.path(`apps/api/${HOOK}`), 0o644);
    const { status, output } = await workspace.agentlint('report');
    expect(status).toBe(0);
    expect(output).toContain('older than the files, for @shop/api (apps/api).');
  });

  it.each(['--batch', '--batch=false'])('has a lost executable bit fail its project alone, under %s', async (flag) => {
    const run = await workspace.agrees(`run-many -t agentlint ${flag}`);
    expect([run.executed, run.failed]).toEqual([['@shop/api'], ['@shop/api']]);
    expect(run.output).toMatch(/apps\/api\/\.claude\/settings\.json:\d+:\d+: error/);
  });

  it('never gets a fixing run from the cache', async () => {
    const file = 'apps/web/.claude/agents/reviewer.md';
    for (let round = 0; round < 2; round++) {
      workspace.write({ files: { [file]: agent() } });
      const run = await workspace.nx(`run-many -t agentlint --fix${workspace.showsFlags ? '' : ' --skip-nx-cache'}`);
      expect([run.status, run.executed], run.output).toEqual([0, ALL]);
      expect(workspace.read(file)).toContain('name: reviewer');
    }
  });

  it('sets options through targetDefaults', async () => {
    undoAfterwards();
    const nxJson = JSON.parse(workspace.read('nx.json'));
    const targetDefaults = { agentlint: { options: { maxWarnings: 0, workers: 1 } } };
    // The fixing runs have repaired the command.
    workspace.write({
      files: { 'nx.json': { ...nxJson, targetDefaults }, 'apps/web/.claude/commands/ship.md': DOUBTFUL_COMMAND },
    });
    const run = await workspace.nx('run-many -t agentlint');
    expect(run.failed).toEqual(['web']);
    expect(run.output).toContain('1 warning, and maxWarnings allows 0.');
  });

  it('is stopped from replacing the inferred inputs', async () => {
    undoAfterwards();
    const nxJson = JSON.parse(workspace.read('nx.json'));
    workspace.write({ files: { 'nx.json': { ...nxJson, targetDefaults: { agentlint: { inputs: ['default'] } } } } });
    const run = await workspace.nx('run-many -t agentlint');
    expect(run.failed).toEqual(ALL);
    expect(run.output).toContain('Remove "inputs" from this target');
  });

  it('keeps the default project building with a broken config', async () => {
    undoAfterwards();
    workspace.write({ files: { 'agentlint.json': '<<<<<<< ours\n{}\n=======\n' } });
    workspace.remove('.agentlint/.gitkeep');
    expect((await workspace.nx('build')).tasks).toEqual(['web']);
    expect((await workspace.agrees('run-many -t agentlint')).output).toMatch(/agentlint\.json:1:1:/);
  });

  it('can lint the workspace as one task, under another name', async () => {
    const plugins = [{ plugin: 'agentlint/plugin', options: { singleTask: true, targetName: 'lint-agents' } }];
    workspace.write({ files: { 'nx.json': { ...NX_JSON, plugins } } });
    expect((await workspace.agrees('run-many -t lint-agents')).tasks).toEqual(['agentlint-workspace']);
    workspace.commit().write({ files: { 'apps/web/.claude/agents/reviewer.md': agent() } });
    expect((await workspace.agrees('affected -t lint-agents --base=HEAD')).failed).toEqual(['agentlint-workspace']);
  });
});
