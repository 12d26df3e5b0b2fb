import fs from 'node:fs';
import { afterEach, expect, it, vi } from 'vitest';
import { lint, withTree } from '../index';

afterEach(() => vi.restoreAllMocks());

/** A mode of 0 would not stop root, as whom tests often run. */
function lock(name) {
  for (const method of ['openSync', 'readFileSync']) {
    const real = fs[method];
    vi.spyOn(fs, method).mockImplementation((path, ...rest) => {
      if (String(path).endsWith(name)) throw Object.assign(new Error('denied'), { code: 'EACCES', syscall: 'open' });
      return real(path, ...rest);
    });
  }
}
const denied = (file) => [{ file, message: 'cannot be read: permission denied' }];

it('reports and fixes an agent beside one that cannot be read', () => {
  const nameless = '---\ndescription: Use to review\n---\n\nReview.\n';
  return withTree(
    { files: { '.claude/agents/open.md': nameless, '.claude/agents/locked.md': nameless } },
    async (cwd) => {
      lock('locked.md');
      expect(await lint({ cwd })).toMatchObject({
        findings: [{ rule: 'agents/missing-name' }],
        failures: denied('.claude/agents/locked.md'),
      });
      expect((await lint({ cwd, fix: 'safe' })).written).toEqual(['.claude/agents/open.md']);
    },
  );
});

it('checks the links of other notes, and writes no queue that lacks the unread one', () => {
  const files = {
    'agentlint.json': { checks: { links: true } },
    'open.md': '[[locked]] [[gone]]\n',
    'locked.md': '# A\n',
  };
  return withTree({ files }, async (cwd) => {
    lock('locked.md');
    expect(await lint({ cwd, paths: ['open.md'], select: ['notes/broken-link'], writeState: true })).toMatchObject({
      findings: [{ message: expect.stringContaining("'gone'") }],
      failures: denied('locked.md'),
      written: [],
    });
  });
});

it('fails for an imported file that cannot be read, since nothing else would say so', () =>
  withTree({ files: { 'CLAUDE.md': '# A\n\n@locked.md\n', 'locked.md': '# B\n' } }, async (cwd) => {
    lock('locked.md');
    expect((await lint({ cwd })).failures).toEqual(denied('locked.md'));
  }));

it.each(['', 'facade_class = "Tides"\n'])(
  'does not call a facade missing that an unread file may hold: %j',
  (setting) => {
    const files = {
      'pyproject.toml': `[tool.toolint]\npackage = "tides"\n${setting}`,
      'tides/__init__.py': '',
      'tides/locked.py': 'x = 1\n',
    };
    return withTree({ files }, async (cwd) => {
      const select = ['python/facade-missing'];
      expect((await lint({ cwd, select })).findings).toHaveLength(1);
      lock('locked.py');
      expect(await lint({ cwd, select })).toMatchObject({ findings: [], failures: denied('tides/locked.py') });
    });
  },
);

it('compares two copies of a rule where a third links to a file that cannot be judged', () => {
  const steps = ['Read', 'Test', 'Change', 'Check', 'Commit'].map((verb) => `- ${verb} with care.\n`).join('');
  const files = {
    'shared/.gitignore': '',
    'shared/flow.md': steps,
    '.cursor/rules/flow.mdc': `${steps}- Push.\n`,
    '.kiro/steering/flow.md': steps,
  };
  return withTree({ files, symlinks: { '.claude/rules/flow.md': '../../shared/flow.md' } }, async (cwd) => {
    lock('shared/.gitignore');
    const { findings } = await lint({ cwd, select: ['context/diverged-rule'] });
    expect(findings).toMatchObject([{ file: '.kiro/steering/flow.md' }]);
  });
});
