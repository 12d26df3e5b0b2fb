import { compareText } from '@agentlint/engine';
import { withTree } from '@agentlint/testing';
import { wideTree } from '@agentlint/testing/wide-tree';
import { expect, it, vi } from 'vitest';
import { openSession } from '../catalog';

const sorted = (entries) => entries.toSorted((a, b) => compareText(a.path ?? a.file, b.path ?? b.file));

it('finds the same when it searches chunk by chunk as when it searches first', () =>
  withTree(wideTree(), async (root) => {
    const whole = openSession({ root });
    const found = whole.discover();
    const results = await whole.checkHere(found.subjects);

    const chunked = openSession({ root });
    const [search, check] = [vi.spyOn(chunked, 'searchHere'), vi.spyOn(chunked, 'checkHere')];
    const checked = await chunked.discoverAndCheck({ folders: [''] }, { workers: 0 });

    expect(search.mock.calls.flatMap(([folders]) => folders)).toContain('packages/p7');
    // The one huge folder is shared out again.
    expect(Math.max(...check.mock.calls.map(([subjects]) => subjects.length))).toBeLessThanOrEqual(256);
    expect(sorted(checked.results)).toEqual(results);
    expect(sorted(checked.skipped)).toEqual(sorted(found.skipped));
    expect(checked.failures).toEqual(found.failures);
    expect([found.skipped.length, found.failures.length]).toEqual([2, 1]);
  }));

it("lists a root's files from the search of its folder as a search for them alone does", () => {
  const agent = '---\nname: same\ndescription: Reviews\n---\n';
  const inProject = {
    '.claude/agents/a.md': agent,
    '.claude/agents/deep/b.md': agent,
    '.claude/agents/ignored.md': agent,
    '.claude/agents/skipped.md': agent,
    '.claude/agents/fixtures/c.md': agent,
    'inner/.claude/agents/d.md': agent,
    'fixtures/.claude/agents/e.md': agent,
    'shared/f.md': agent,
    '.gitignore': 'ignored.md\n',
    '.agentlintignore': 'skipped.md\n',
  };
  const files = Object.fromEntries(Object.entries(inProject).map(([path, text]) => [`p/${path}`, text]));
  return withTree({ files, symlinks: { 'p/.claude/agents/linked': '../../shared' } }, (root) => {
    const [searched, fresh] = [openSession({ root }), openSession({ root })];
    searched.searchHere(['p']);
    const listed = (session) => ['p', 'p/inner', 'p/fixtures'].map((one) => session.filesOfKind('claude-agent', one));
    expect(listed(searched)).toEqual(listed(fresh));
    expect(listed(fresh).map((paths) => paths.length)).toEqual([4, 1, 1]);

    // A search that began below the root has seen only some of its files.
    const below = openSession({ root });
    below.searchHere(['p/.claude/agents/deep']);
    expect(listed(below)).toEqual(listed(fresh));
  });
});
