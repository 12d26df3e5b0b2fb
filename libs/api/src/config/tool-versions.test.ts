import { withTree } from '@agentlint/testing';
import { expect, it } from 'vitest';
import { openSession } from '../catalog';
import { lint } from '../lint/lint';

const versionsAt = (path, files) =>
  withTree(
    { files: { [path]: '# A\n', ...files } },
    (root) => openSession({ root }).open(path, 'claude-md', '').toolVersions,
  );
const pinning = (version) => ({ 'package.json': { devDependencies: { '@anthropic-ai/claude-code': version } } });

it.each([
  ['2.1.30', { claude: '2.1.30' }],
  ['=2.1.30', { claude: '2.1.30' }],
  ['^2.1.30', {}],
  ['latest', {}],
])('takes %s in package.json for a pin only if it is exact', async (version, expected) => {
  expect(await versionsAt('CLAUDE.md', pinning(version))).toEqual(expected);
});

it('lets the nearest config win, tool by tool', async () => {
  const files = {
    ...pinning('2.1.30'),
    'agentlint.json': { toolVersions: { codex: '0.150.0' } },
    'a/agentlint.json': { toolVersions: { claude: '2.0.77' } },
  };
  expect(await versionsAt('CLAUDE.md', files)).toEqual({ claude: '2.1.30', codex: '0.150.0' });
  expect(await versionsAt('a/CLAUDE.md', files)).toEqual({ claude: '2.0.77', codex: '0.150.0' });
});

it.each([
  [{ cluade: '2.1.30' }, "Did you mean 'claude'?"],
  [{ claude: '^2.1' }, 'must be an exact version, such as 2.1.112'],
])('refuses %j', async (toolVersions, words) => {
  const report = await withTree({ files: { 'CLAUDE.md': '# A\n', 'agentlint.json': { toolVersions } } }, (cwd) =>
    lint({ cwd }),
  );
  expect(report.failures[0].message).toContain(words);
});
