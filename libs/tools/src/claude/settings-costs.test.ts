import { lint, withTree } from '@agentlint/api';
import { expect, test } from 'vitest';

const severities = (settings, claude) =>
  withTree(
    { files: { '.claude/settings.json': settings, 'agentlint.json': claude ? { toolVersions: { claude } } : {} } },
    async (cwd) => {
      const { findings } = await lint({ cwd, ignore: ['settings/no-effect'], workers: 0 });
      return findings.map(({ severity }) => severity).join(' ');
    },
  );

const guard = [{ hooks: [{ type: 'command', command: 'git diff --check' }] }];

test.each([
  [{ autoMode: true }, 'warning', 'error', 'error'],
  [{ respectGitignore: 'true' }, 'warning', 'error', 'error'],
  [{ verbose: 1 }, 'warning', 'warning', 'error'],
  [{ enabledPlugins: { 'a@b': {} } }, 'error', 'error', 'error'],
  [{ env: { A: ['b'] } }, 'warning', 'warning', 'warning'],
  [{ deniedMcpServers: ['a'] }, 'error', 'error', 'warning'],
  [{ enabledMcpjsonServers: 'a' }, 'error', 'error', 'warning'],
  [{ enabledMcpjsonServers: 'a, b' }, 'error', 'error', 'error'],
  [{ enableAllProjectMcpServers: null }, 'error', 'error', 'warning'],
  [{ extraKnownMarketplaces: { a: { source: { source: 'github' } } } }, 'error', 'error', 'warning'],
  [{ extraKnownMarketplaces: { a: { source: { source: 'local' } } } }, 'error', 'error', 'error'],
  [{ cleanupPeriodDays: 0 }, '', 'error', 'error'],
  [{ cleanupPeriodDays: -1 }, 'error', 'error', 'error'],
  [{ PreToolUse: guard }, 'warning', 'warning', 'error'],
  [{ permissions: { hooks: { PreToolUse: guard } } }, 'warning', 'warning', 'error'],
  [{ Stop: guard }, 'warning', 'warning', 'warning'],
  [{ attribution: false }, 'error', 'error', ''],
  [{ $schema: './schema.json' }, 'error', 'error', ''],
  [{ permissions: { defaultMode: 'auto' } }, 'error', '', 'warning'],
])('judges %j in 2.0.77, in 2.1.112 and today', async (settings, ...expected) => {
  const versions = ['2.0.77', '2.1.112', undefined];
  expect(await Promise.all(versions.map((version) => severities(settings, version)))).toEqual(expected);
});

test('is unsure between two versions that differ', async () => {
  expect(await severities({ attribution: false }, '2.1.200')).toBe('warning');
});
